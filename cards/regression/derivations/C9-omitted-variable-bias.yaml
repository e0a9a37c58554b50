id: C9
title: Omitted-variable bias
level: senior
target: 4:00
prerequisites: [C5]
tools: [T2]

statement: >-
  A regression that omits `z` hands its effect to whichever included features predict it. With `X`
  and `z` held fixed, the bias is the effect of `z` times the slopes of `z` on `X`.
display:
  - E[w_hat | X, z] = beta + delta gamma
  - delta = (X'X)^-1 X'z

task: >-
  Prices follow `y = X beta + z gamma + eps`, with `E[eps | X, z] = 0`, but `w_hat` comes from
  regressing `y` on `X` alone. Derive `E[w_hat | X, z]`, writing `delta` for the weights of `z`
  regressed on `X`.
asked_as:
  - Location drives prices, and you have no data on it. What do your other coefficients estimate?
  - >-
    The true model has one more regressor than the one that you ran. Work out the mean of your
    estimate.

key_move: >-
  Take the estimator from the short model and the prices from the long one. The extra term is itself
  a regression.
slip: >-
  Losing the sign, or forgetting that bias takes two things: `z` must affect price, and must move
  with the included features.

symbols:
  z: each house's location quality, as one column that the regression leaves out
  gamma: what a unit of location really adds to the price
  delta: the weights that you would get by predicting location from the included features
  w_hat: the weights from the short regression, of `y` on `X` alone

derivation:
  - line: w_hat = (X'X)^-1 X'y
    reason: The short regression knows nothing of `z`.
  - line: w_hat = (X'X)^-1 X'(X beta + z gamma + eps)
    reason: But the prices come from the long model.
  - line: w_hat = beta + (X'X)^-1 X'z gamma + (X'X)^-1 X'eps
    reason: "Multiply out: the truth, a stowaway, and noise."
  - line: delta = (X'X)^-1 X'z
    reason: Recognise the stowaway. It is the least-squares formula with `z` in place of `y`.
  - line: E[w_hat | X, z] = beta + delta gamma + (X'X)^-1 X' E[eps | X, z]
    reason: With `X` and `z` fixed, only the noise is random.
  - line: E[w_hat | X, z] = beta + delta gamma
    reason: The noise averages zero. The bias stays unless `gamma` or `delta` is zero.

slips:
  - wrong: E[w_hat | X, z] = beta - delta gamma
    says: You have the sign of the bias wrong. It is the sign of `gamma` times that of `delta`.
  - wrong: E[w_hat | X, z] = beta
    says: You averaged `z` away like noise. It moves with `X`, so it stays.
  - wrong: E[w_hat | X, z] = beta + delta
    says: You dropped `gamma`. A feature that does not affect price causes no bias.
  - wrong: delta = X'z/(z'z)
    says: You regressed `X` on `z`. The omitted feature plays the part of the price.

questions:
  - ask: >-
      In basketball, points equal height plus twice skill plus noise. Among professionals, the slope of
      skill on height is -0.8. What slope on height do you get if you omit skill?
    answer: >-
      `1 + 2 * (-0.8) = -0.6`. Height helps, yet appears to hurt, because the short players who made
      it are the skilful ones.
  - ask: >-
      An omitted feature raises price and is positively correlated with area. Must the weight on
      area be biased upward?
    answer: >-
      Only if area is the sole feature, when `delta = Cov(x, z)/Var(x)`. With controls, `delta` is
      the partial slope of `z` on area, and its sign can be opposite to the raw correlation's.
  - ask: What happens if you omit a feature that matters but is uncorrelated with all the others?
    answer: >-
      The slopes stay unbiased, since their entries of `delta` are zero. Its effect joins the noise,
      so the standard errors grow.

model:
  extends: linear
  given: {z: real n, gamma: real, spare: real n}
  define:
    y: X beta + z gamma + eps
    delta: (X'X)^-1 X'z
  cases:
    z unrelated to X:
      set: {z: M spare}
      when: ["X'z = 0 =>", "delta = 0 =>"]
steps:
  the long model put into the short regression:
    - (X'X)^-1 X'eps
    - X beta + z gamma + eps
    - X beta + z gamma
    - X'X beta
    - X'(z gamma + eps)
    - y - z gamma
results:
  the mean of the short regression: [beta + delta gamma, "E[w_hat] - beta = delta gamma"]
