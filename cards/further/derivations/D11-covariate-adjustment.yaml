id: D11
title: Covariate adjustment (CUPED)
level: senior
target: 3:00
prerequisites: [C1]
tools: [T1, T2]

statement: >-
  Subtract from an experiment's outcome the part that an earlier measurement predicts. The mean is
  untouched, and with the best multiple the variance is multiplied by `1 - rho^2`.
display:
  - theta = Cov(x, y)/Var(x)
  - Var(y_adj) = (1 - rho^2) Var(y)

task: >-
  An outcome `y` has correlation `rho` with `x`, which was measured before the experiment. Let
  `y_adj = y - theta (x - E[x])`. Find the `theta` that minimises `Var(y_adj)`, and that minimum in
  terms of `rho`.
asked_as:
  - >-
    You are testing whether staging a house raises its price, and you have last year's valuations.
    How do you use them to cut the variance, and by how much?
  - Derive the best coefficient for a control variate, and the variance that remains.

key_move: The variance is a quadratic in `theta`. Expand it, and set its slope to zero.
slip: >-
  Saying that the variance is multiplied by `1 - rho`. The share removed is `rho^2`, as in `R^2`.

symbols:
  y: a house's sale price, in an experiment that stages a random half of the houses
  x: a house's valuation from before the experiment, which staging cannot have changed
  theta: how much price you subtract for each unit of valuation above the average
  y_adj: the price, less the part that the valuation predicts
  rho: the correlation of valuation with price

derivation:
  - line: E[y_adj] = E[y]
    reason: What you subtract has mean zero, whatever `theta` is.
  - line: Var(y_adj) = Var(y) - 2 theta Cov(x, y) + theta^2 Var(x)
    reason: The variance of a difference. The constant `E[x]` adds none.
  - line: d Var(y_adj)/d theta = -2 Cov(x, y) + 2 theta Var(x)
    reason: The quadratic opens upward, so it is lowest where this is zero.
  - line: theta = Cov(x, y)/Var(x)
    reason: That is the least-squares slope of `y` on `x`.
  - line: Var(y_adj) = Var(y) - Cov(x, y)^2/Var(x)
    reason: Put it back in. The last term cancels half of the middle one.
  - line: Var(y_adj) = (1 - rho^2) Var(y)
    reason: Because `Cov(x, y)^2 = rho^2 Var(x) Var(y)`.

slips:
  - wrong: Var(y_adj) = (1 - rho) Var(y)
    says: You lost the square. The share of the variance removed is `rho^2`.
  - wrong: theta = Cov(x, y)/Var(y)
    says: You divided by the wrong variance. The predictor is `x`.
  - wrong: Var(y_adj) = Var(y) + theta^2 Var(x)
    says: You dropped the covariance, which is the whole source of the saving.

questions:
  - ask: Why must `x` be measured before the experiment?
    answer: >-
      So that it has the same mean in both arms, and the adjustment cancels on average from their
      difference. If the treatment can move `x`, you subtract part of the effect itself.
  - ask: The correlation is 0.7. How many fewer houses do you need for the same power?
    answer: >-
      The sample needed is proportional to the variance, which is multiplied by `1 - 0.49`. About
      half as many will do.
  - ask: How does this differ from regressing on the treatment and `x` together?
    answer: >-
      Hardly at all. Randomisation leaves the treatment uncorrelated with `x`, so in large samples
      the two give the same estimate and the same variance.

problems:
  - name: variance
    story: >-
      Sale prices have variance {Var(y)}, and correlation {rho} with last year's valuations. Find
      their variance after the best adjustment.
    givens: {Var(y): 200..900 step 100, rho: 0.3..0.9 step 0.1}
    asks: Var(y_adj)
    value: (1 - rho^2) Var(y)
    slips:
      - {wrong: (1 - rho) Var(y), says: "You forgot to square `rho`."}
      - {wrong: rho^2 Var(y), says: "That is the variance removed, not the variance left."}

model:
  given: {mu_x: real, mu_y: real, sigma_x: positive, sigma_y: positive, rho: correlation, theta: real}
  noise:
    x: N(mu_x, sigma_x^2)
    surprise: N(0, (1 - rho^2) sigma_y^2)
  variable: theta
  define:
    y: mu_y + rho (sigma_y/sigma_x) (x - mu_x) + surprise
    y_adj: y - theta (x - mu_x)
  defaults:
    thetastar: Cov(x, y)/Var(x)
    theta_hat: thetastar
    theta_opt: thetastar
    sigma_xy: Cov(x, y)
    V(theta): Var(y_adj)
  synonyms: {y_cuped: y_adj, y_cv: y_adj, Y: y, X: x, Y_adj: y_adj}
  cases:
    at the best multiple: {set: {theta: rho sigma_y/sigma_x}}
steps:
  the variance as a quadratic, or its slope:
    - theta^2 Var(x)
    - theta^2 sigma_x^2
    - theta Var(x)
    - theta sigma_x^2
    - (theta - Cov(x, y)/Var(x))^2
    - (theta - rho sigma_y/sigma_x)^2
    - Cov(y_adj, x)
results:
  the best multiple: ["Cov(x, y)/Var(x)", rho sigma_y/sigma_x]
  the variance that remains:
    - (1 - rho^2) Var(y)
    - (1 - rho^2) sigma_y^2
    - Var(y_adj)/Var(y) = 1 - rho^2
