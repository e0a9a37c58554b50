id: D7
title: An instrument, and why a weak one hurts
level: research
target: 5:00
prerequisites: [C1, C9]
tools: [T2]

statement: >-
  An instrument moves the feature and is uncorrelated with the noise, which makes the slope a ratio
  of two covariances. A weak one makes the denominator small, and so magnifies every flaw and every
  sampling error in the numerator.
display:
  - w_hat_IV = S_zy/S_zx
  - plim w_hat_IV = beta + Cov(z, eps)/Cov(z, x)

task: >-
  Prices follow `y = alpha + beta x + eps`, where `x` is correlated with `eps`. Write the slope
  `w_hat_IV` that uses the instrument `z`. Find `plim w_hat_IV` without assuming that
  `Cov(z, eps) = 0`, and say what a weak instrument does to it.
asked_as:
  - >-
    Your regressor is correlated with the error, and I offer you an instrument. Build the estimator.
    Where does it converge if my instrument is slightly invalid, and weak too?
  - >-
    Builders put larger houses on better streets, so area is confounded. How would a zoning rule
    help you to find the slope, and what is your error if the rule is not quite clean?

key_move: Take the covariance of both sides of the model with `z`.
slip: >-
  Dividing by `Var(z)`. That gives the effect of the instrument on price, which has yet to be
  divided by its effect on area.

symbols:
  z: the instrument, the largest floor area that zoning allows on each plot
  alpha: the true intercept
  beta: what a unit of area really adds to the price
  eps: all else that moves the price, including a street's appeal, which goes with area
  w_hat_IV: the instrumental-variable estimate of `beta`
  S_zy: the summed products of the instrument and price about their means
  S_zx: the summed products of the instrument and area about their means
  Corr: the correlation; the instrument's with area is its strength, and with the noise its flaw
  sigma_x: the standard deviation of area
  sigma_eps: the standard deviation of the noise

derivation:
  - line: Cov(z, y) = beta Cov(z, x) + Cov(z, eps)
    reason: Covariance is linear, and the constant drops out.
  - line: w_hat_IV = S_zy/S_zx
    reason: >-
      A valid instrument makes the last term zero. Solve for `beta`, and use the sample's
      covariances.
  - line: plim w_hat_IV = Cov(z, y)/Cov(z, x)
    reason: Each sample covariance converges, and so does their ratio if `Cov(z, x) != 0`.
  - line: plim w_hat_IV = beta + Cov(z, eps)/Cov(z, x)
    reason: Put in the first line. With a valid instrument, only `beta` remains.
  - line: plim w_hat_IV - beta = (Corr(z, eps)/Corr(z, x)) (sigma_eps/sigma_x)
    reason: >-
      Write the covariances as correlations. Any flaw is divided by the strength, so a weak
      instrument turns a small flaw into a large error.

slips:
  - wrong: plim w_hat_IV = Cov(z, y)/Var(z)
    says: That is the slope of price on the instrument. Divide by the slope of area on it.
  - wrong: plim w_hat_IV = beta + Cov(z, eps)/Var(x)
    says: You kept the denominator of least squares. Here it is `Cov(z, x)`.
  - wrong: w_hat_IV = S_zx/S_zy
    says: You have the ratio upside down. Price goes on top.

questions:
  - ask: The instrument is perfectly valid. Does weakness still matter?
    answer: >-
      Yes. With equal noise variances, the large-sample variance is
      `sigma_eps^2/(n sigma_x^2 Corr(z, x)^2)`, so a correlation of 0.1 takes a hundred times the
      data that a perfect one would. And when the denominator can come near zero, the estimate has
      heavy tails, leans toward least squares, and the usual intervals fail.
  - ask: When is a slightly invalid instrument worse than plain least squares?
    answer: >-
      When `|Corr(z, eps)/Corr(z, x)|` exceeds `|Corr(x, eps)|`. In large samples, the two errors
      are those figures times `sigma_eps/sigma_x`.
  - ask: Which of the two conditions on an instrument can you test?
    answer: >-
      Strength, by regressing area on it and looking at the F statistic. With one instrument,
      validity has to be argued: the estimate makes the residuals uncorrelated with `z` by
      construction.

problems:
  - name: slope
    story: >-
      Area has variance {Var(x)}. A zoning limit `z` has variance {Var(z)}, covariance {Cov(z, x)}
      with area, and covariance {Cov(z, y)} with price. Find the instrumental-variable slope.
    givens:
      Var(x): 16..25
      Var(z): 8..12
      Cov(z, x): 2..6
      Cov(z, y): Cov(z, x) * (3..12)/2
    asks: w_hat_IV
    value: Cov(z, y)/Cov(z, x)
    slips:
      - {wrong: "Cov(z, y)/Var(z)", says: That is the slope of price on the instrument.}
      - {wrong: "Cov(z, y)/Var(x)", says: "You divided by `Var(x)`, as least squares would."}

model:
  sizes: {n: [5]}
  indices: {i: n}
  sample: n
  given:
    alpha: real
    beta: real
    strength: positive
    flaw: real
    confounding: real
    sigma_z: positive
    sigma_v: positive
    sigma_u: positive
  noise:
    z: N(1, sigma_z^2 I_n)
    v: N(0, sigma_v^2 I_n)
    u: N(0, sigma_u^2 I_n)
  define:
    x: strength z + v
    eps: flaw (z - 1) + confounding v + u
    y: alpha + beta x + eps
    S_zx: sum_i (z_i - mean(z)) (x_i - mean(x))
    S_zy: sum_i (z_i - mean(z)) (y_i - mean(y))
    w_hat_IV: S_zy/S_zx
  defaults:
    xbar: mean(x)
    ybar: mean(y)
    zbar: mean(z)
    epsbar: mean(eps)
    S_zz: sum_i (z_i - zbar)^2
    S_zeps: sum_i (z_i - zbar) (eps_i - epsbar)
    sigma_x: sqrt(Var(x))
    sigma_eps: sqrt(Var(eps))
    rho_zx: Cov(z, x)/(sigma_z sigma_x)
    rho_zeps: Cov(z, eps)/(sigma_z sigma_eps)
    w_hat: w_hat_IV
  synonyms:
    beta_hat_IV: w_hat_IV
    beta_IV: w_hat_IV
    b_IV: w_hat_IV
    S_xz: S_zx
    S_yz: S_zy
    rho_xz: rho_zx
  cases:
    a valid instrument:
      set: {flaw: 0}
      when: ["Cov(z, eps) = 0", "E[z eps] = 0", valid, exogen, exclusion]
steps:
  the model put into the covariance with the instrument:
    - beta Cov(z, x)
    - Cov(z, alpha + beta x + eps)
    - Cov(z, beta x + eps)
    - beta S_zx
    - S_zeps/S_zx
    - sum_i (z_i - zbar) eps_i
results:
  the estimator: [S_zy/S_zx, "Cov(z, y)/Cov(z, x)", (S_zy/S_zz)/(S_zx/S_zz)]
  its limit:
    - beta + Cov(z, eps)/Cov(z, x)
    - plim w_hat_IV - beta = Cov(z, eps)/Cov(z, x)
    - beta + (rho_zeps/rho_zx) (sigma_eps/sigma_x)
    - beta + (Corr(z, eps)/Corr(z, x)) (sigma_eps/sigma_x)
    - plim w_hat_IV - beta = (rho_zeps/rho_zx) (sigma_eps/sigma_x)
