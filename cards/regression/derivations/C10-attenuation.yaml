id: C10
title: Attenuation from measurement error
level: research
target: 5:00
prerequisites: [C1, C9]
tools: [T2]

statement: >-
  When the one feature is recorded with independent error, the slope converges to the truth times
  the reliability ratio, the share of the recorded variance that is real.
display:
  - plim w_hat = beta lambda
  - lambda = Var(xstar)/(Var(xstar) + Var(u))

task: >-
  Prices follow `y = beta xstar + eps`, but you regress on `x = xstar + u`. With `xstar`, `u` and
  `eps` independent, show that `plim w_hat` is `beta` times the reliability ratio `lambda`, and find
  that ratio.
asked_as:
  - >-
    The floor areas in your data are sloppy, though right on average. With unlimited data, what
    slope do you get?
  - I add independent noise to your only regressor. What happens to its coefficient? Derive it.

key_move: >-
  In the limit, a slope is `Cov(x, y)/Var(x)`. Expand each separately, and see which one the error
  survives in.
slip: >-
  Letting noise in the price shrink the slope too. As long as it is uncorrelated with the feature,
  it drops out of the covariance.

symbols:
  xstar: a house's true floor area, which nobody measured
  x: the area in the listing, `xstar + u`
  u: the listing's error, unrelated to the true area and to the price noise
  y: a house's sale price
  eps: the noise in that price
  beta: what a true square metre adds to the price
  w_hat: the slope of price on listed area
  lambda: the reliability ratio, between 0 and 1; no penalty is involved here

derivation:
  - line: plim w_hat = Cov(x, y)/Var(x)
    reason: The slope is `S_xy/S_xx`, and sample moments converge to the population's.
  - line: Cov(x, y) = Cov(xstar + u, beta xstar + eps)
    reason: Put in what each variable is made of.
  - line: Cov(x, y) = beta Var(xstar) + Cov(xstar, eps) + beta Cov(u, xstar) + Cov(u, eps) = beta Var(xstar)
    reason: Expand like a product. Independence removes three of the four terms.
  - line: Var(x) = Var(xstar + u) = Var(xstar) + Var(u)
    reason: Here the error is paired with itself, so it survives.
  - line: lambda = Var(xstar)/(Var(xstar) + Var(u))
    reason: Name the share of the recorded variance that is real.
  - line: plim w_hat = beta Var(xstar)/(Var(xstar) + Var(u)) = beta lambda
    reason: Divide. Since `lambda < 1`, the slope is pulled toward zero.

slips:
  - wrong: plim w_hat = beta Var(xstar)/(Var(xstar) + Var(u) + Var(eps))
    says: You let the price noise shrink the slope. It is uncorrelated with `x`, and drops out.
  - wrong: Cov(x, y) = beta Var(x)
    says: You let the price depend on the listed area. It depends on the true one.
  - wrong: Var(x) = Var(xstar) - Var(u)
    says: You subtracted. Independent error adds to the variance.
  - wrong: plim w_hat = beta Var(u)/(Var(xstar) + Var(u))
    says: You kept the error's share. The slope keeps the signal's.

questions:
  - ask: Can you bound the true slope without knowing the variance of the measurement error?
    answer: >-
      Yes, in a large sample. Regress `x` on `y` and invert the slope, to get
      `Var(y)/Cov(x, y) = beta + Var(eps)/(beta Var(xstar))`, which overshoots. So `beta` lies
      between the forward slope and this one; for a negative `beta`, the ends swap. It fails if the
      error is correlated with `eps`.
  - ask: >-
      Let `y = 2 xstar + eps` and `x = xstar + u`, with `xstar`, `u` and `eps` independent and of
      variance 1. What is the limiting slope, and what bounds do the two regressions give?
    answer: >-
      `Cov(x, y) = 2` and `Var(x) = 2`, so the slope is 1. `Var(y) = 5`, so the reverse regression
      gives 2.5. The truth, 2, lies in `[1, 2.5]`.
  - ask: Do control variables ease attenuation?
    answer: >-
      Correlated ones make it worse. They soak up part of the true feature and none of the error, so
      what is left has a lower share of signal.

model:
  extends: measurement error
  cases:
    centred data: {set: {centre: 0, w_hat: (x'y)/(x'x)}}
    sigma_x for the true area: {set: {sigma_x: sigma_xstar}}
steps:
  the covariance of what is observed:
    - Cov(x, y)
    - Cov(x, xstar)/Var(x)
    - Cov(x, u)/Var(x)
    - beta Cov(x, u)
    - beta Cov(x, xstar)
    - Cov(x, eps - beta u)
    - E[x (eps - beta u)]
    - E[x y]
    - E[x u]
    - sum_i x_i y_i
    - sum_i x_i u_i
    - S_xy
    - plim (x'y/n)
results:
  the limit of the slope: [beta lambda, beta sigma_xstar^2/(sigma_xstar^2 + sigma_u^2)]
