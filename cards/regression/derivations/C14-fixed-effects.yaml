id: C14
title: Fixed effects, and what they cost
level: research
target: 5:00
prerequisites: [C5, C10]
tools: [T2]

statement: >-
  Comparing each house with itself removes its permanent premium, and gives an unbiased slope under
  strict exogeneity. But if the feature is more persistent than its measurement error, demeaning
  discards more signal than error, and attenuation gets worse.
display:
  - E[beta_hat_FE | x] = beta
  - lambda_within = Var(xdd)/(Var(xdd) + Var(vdd)) < lambda_pooled

task: >-
  Each house sells `T` times, with `y_it = beta x_it + a_i + eps_it` and noise of mean zero given
  `a_i` and all its `x_it`. Show that demeaning removes `a_i` and that `beta_hat_FE` is unbiased.
  Then you see only `x_tilde = x + v`, where `v` is independent across sales and of all else, and
  `x` is positively correlated within a house. Derive `lambda_within`, and compare it with
  `lambda_pooled`.
asked_as:
  - >-
    You have repeat sales, and each house has a quality that you cannot see. Get me an unbiased
    slope. Now the regressor is noisy: has your trick made that better or worse?
  - >-
    My coefficient collapsed when I added a dummy for each unit. Show what the dummies remove, and
    how measurement error could explain the collapse.

key_move: >-
  Subtract each house's own means. Then ask what fraction of the signal's variance survives that,
  and what fraction of the error's.
slip: >-
  Assuming only that each sale's noise is unrelated to that sale's feature. Demeaning mixes the
  periods, so it must be unrelated to the feature at every sale.

symbols:
  y_it: what house `i` fetched at its sale number `t`
  x_it: the true floor area of house `i` at that sale; extensions change it
  eps_it: the noise in that one sale
  a_i: the premium for all that never changes about house `i`, such as its plot
  x: the true floor area, taken over all houses and sales
  v: the error in a listed area, drawn afresh at each sale
  x_tilde: the listed area, `x + v`
  ybar_i: the mean of the prices that house `i` has fetched
  xbar_i: the mean true area of house `i` across its sales
  epsbar_i: the mean noise across the sales of house `i`
  ydd: a price less that house's mean price
  xdd: a true area less that house's mean area
  epsdd: a sale's noise less that house's mean noise
  vdd: a listing error less that house's mean error
  T: how many times each house sells
  beta: what a square metre really adds to the price
  beta_hat_FE: the fixed-effects slope, from least squares on the demeaned data
  lambda_within: the share of real signal in the listed area's variance, after demeaning
  lambda_pooled: that share before demeaning

derivation:
  - line: ybar_i = beta xbar_i + a_i + epsbar_i
    reason: Average the model over one house's sales. The premium is its own mean.
  - line: ydd_it = y_it - ybar_i = beta xdd_it + epsdd_it
    reason: Subtract, and `a_i` is gone. Two dots mark a deviation from the house's mean.
  - line: beta_hat_FE = (sum_{i,t} xdd_it ydd_it)/(sum_{i,t} xdd_it^2) = beta + (sum_{i,t} xdd_it epsdd_it)/(sum_{i,t} xdd_it^2)
    reason: "Least squares on the deviations: the truth, plus weighted noise."
  - line: E[beta_hat_FE | x] = beta
    reason: "`epsdd_it` holds noise from every sale, so this needs strict exogeneity."
  - line: "x_tilde = x + v: plim beta_hat_FE = Cov(xdd + vdd, ydd)/Var(xdd + vdd) = beta Var(xdd)/(Var(xdd) + Var(vdd))"
    reason: >-
      Now use the listed areas. Their error drops out of the covariance and stays in the variance.
  - line: lambda_within = Var(xdd)/(Var(xdd) + Var(vdd)), lambda_pooled = Var(x)/(Var(x) + Var(v))
    reason: The share of signal, after demeaning and before.
  - line: Var(vdd) = (1 - 1/T) Var(v)
    reason: >-
      Independent errors mostly cancel in a house's mean, which takes only `1/T` of their variance.
  - line: Var(xdd) = Var(x) - Var(xbar_i) < (1 - 1/T) Var(x)
    reason: A persistent feature does not cancel, so its mean takes more than `1/T`.
  - line: lambda_within < lambda_pooled
    reason: The signal has lost a larger fraction than the error.

slips:
  - wrong: E[x_it eps_it] = 0 => E[xdd_it epsdd_it] = 0
    says: Demeaning mixes the periods, so the noise must be unrelated to `x` in every one of them.
  - wrong: ydd_it = beta xdd_it + eps_it
    says: >-
      You forgot to demean the noise. Its mean holds every period, which is why you need strict
      exogeneity.
  - wrong: ydd_it = beta xdd_it + a_i + epsdd_it
    says: You kept `a_i`. It equals its own mean, so it cancels.
  - wrong: Var(vdd) = Var(v)
    says: You left the error untouched. Demeaning removes `1/T` of its variance.
  - wrong: lambda_within > lambda_pooled
    says: You have it backwards. Demeaning a persistent feature removes more signal than error.

questions:
  - ask: What do fixed effects control for, and what can they not fix?
    answer: >-
      They remove everything constant about a house, seen or unseen, just as a dummy for each house
      would. They do nothing for confounders that change over time or for reverse causation, and
      they often magnify measurement error.
  - ask: >-
      Each house sells twice. The true feature has variance 1 and correlation 0.8 between sales, and
      its independent error has variance 1. What are the pooled and within reliabilities?
    answer: >-
      Pooled, `1/(1 + 1) = 1/2`. Demeaning leaves `(1 - 0.8)/2 = 0.1` of signal and 0.5 of error, so
      the within ratio is 1/6.
  - ask: Why does a lagged outcome bias a fixed-effects regression?
    answer: >-
      Its demeaned value is correlated with the demeaned noise, as both contain the same shocks.
      This Nickell bias is of order `1/T`, however many houses you have.
  - ask: Is the within slope always more attenuated than the pooled one?
    answer: >-
      No. That needs the feature to be more correlated within a house than its error is. With equal
      correlations the ratios tie, and if the error is the more persistent, the order reverses.
      Pooling also keeps the bias from `a_i`, so less attenuation need not mean less bias.

model:
  extends: panel
  define:
    x_tilde: x + v
    x_tilde_dd: xdd + vdd
    beta_hat_FE: (xdd'ydd)/(xdd'xdd)
    lambda_within: Var(xdd)/(Var(xdd) + Var(vdd))
    lambda_pooled: Var(x)/(Var(x) + Var(v))
  defaults:
    add: a - abar
    iota: ones(T)
    N: houses
    n: houses
    rho: persistence
    beta_hat: beta_hat_FE
  variants:
    x_tilde: [x_it - xbar_i, xdd]
  synonyms: {xdd_tilde: x_tilde_dd}
  cases:
    noise that is related to other periods' x:
      drops: true
      set:
        eps: v + kron(I_houses, (ones(T, T) - I) (persistence ones(T, T) + (1 - persistence) I)^-1) (x - 1)
      when:
        ["E[x_it eps_it] = 0 =>", "E[eps_it x_it] = 0 =>", "Cov(x_it, eps_it) = 0 =>",
         "Cov(eps_it, x_it) = 0 =>", "E[eps_it | x_it] = 0 =>"]
    the regressor is the noisy one:
      set: {beta_hat_FE: (x_tilde_dd' ydd)/(x_tilde_dd' x_tilde_dd)}
steps:
  the reliability after demeaning:
    - Var(xdd)
    - Var(vdd)
    - (1 - 1/T) Var(v)
    - (1 - 1/T) sigma_v^2
  the demeaned model:
    - beta xdd_it + epsdd_it
    - beta xdd + epsdd
    - xdd'epsdd
    - beta xbar_i + a_i + epsbar_i
    - demean
    - unit mean
    - difference
results:
  that the within slope is unbiased: ["E[beta_hat_FE] = beta", unbiased]
  the comparison with the pooled ratio: [lambda_within < lambda_pooled, pooled]
