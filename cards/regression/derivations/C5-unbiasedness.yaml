id: C5
title: Least squares is unbiased
level: senior
target: 4:00
prerequisites: [C2]
tools: [T2]

statement: >-
  If the model is linear, `X` has full column rank, and the noise averages zero whatever the
  features, then the fitted weights are right on average.
display:
  - E[eps | X] = 0 => E[w_hat | X] = beta

task: >-
  Prices follow `y = X beta + eps`, where `X` has full column rank and `E[eps | X] = 0`. Show that
  `E[w_hat | X] = beta`.
asked_as:
  - If I redrew the sample for ever and averaged your fitted weights, what would I get? Prove it.
  - >-
    Does a regression find the true coefficients on average? Show me, and point to each assumption
    as you use it.

key_move: >-
  Replace `y` in the estimator by what generated it. You get the truth plus a fixed matrix times the
  noise.
slip: >-
  Using only `E[eps] = 0`, when the noise must average zero at every `X`; or calling on normality
  and equal variances, which play no part.

derivation:
  - line: w_hat = (X'X)^-1 X'y
    reason: Full column rank makes the inverse exist.
  - line: w_hat = (X'X)^-1 X'(X beta + eps)
    reason: "Linearity: put in the model that generated the prices."
  - line: w_hat = beta + (X'X)^-1 X'eps
    reason: The inverse cancels `X'X`. The estimate is the truth plus filtered noise.
  - line: E[w_hat | X] = beta + (X'X)^-1 X' E[eps | X]
    reason: Given `X`, the matrix is a constant and comes outside.
  - line: E[eps | X] = 0 => E[w_hat | X] = beta
    reason: Exogeneity. This holds for every `X`, so it holds on average over `X` too.

slips:
  - wrong: E[eps] = 0 => E[eps | X] = 0
    says: Zero on average is not enough. The noise must average zero at every `X`.
  - wrong: w_hat = beta + eps
    says: You dropped the matrix that takes `n` noise terms to `p` weights.
  - wrong: w_hat = beta
    says: >-
      You dropped the noise before taking the expectation. One sample's estimate is not the truth.
  - wrong: w_hat = beta - (X'X)^-1 X'eps
    says: You flipped the sign. The noise is added to the prices, and so to the estimate.
  - wrong: (X'X)^-1 X'eps = 0
    says: >-
      You treated the noise like the residuals. `X'e` is zero, but `X'eps` is zero only on average.

questions:
  - ask: Which assumptions make least squares unbiased, and which are not needed?
    answer: >-
      You need a model linear in the weights, full column rank, and `E[eps | X] = 0`. You do not
      need normality, equal variances or uncorrelated noise.
  - ask: Why is `E[eps] = 0` not enough for unbiased weights?
    answer: >-
      The noise could be positive for large houses and negative for small ones, and still average
      zero. The slope would soak up that pattern.
  - ask: Name some ways for `E[eps | X] = 0` to fail.
    answer: >-
      An omitted confounder, measurement error in a feature, or a feature that itself responds to
      the price. A lagged price as a feature breaks it too, since earlier noise is then inside `X`.

model:
  extends: correlated noise
  given: {fixed: real n p, tilt: real n p}
  noise: {confounder: "N(0, 1)"}
  cases:
    noise that averages zero only overall:
      drops: true
      set: {X: fixed + confounder tilt, eps: confounder ones(n)}
      when: ["E[eps] = 0 =>", "E[eps_i] = 0 =>", possibly correlated, may be correlated]
steps:
  the model put into the estimator:
    - (X'X)^-1 X'eps
    - H eps
    - X'X beta
    - (X'X)^-1 X'X beta
    - X beta + eps
    - X' E[y]
    - (X'X)^-1 X' E[y]
results:
  that the mean is beta: ["E[w_hat | X] = beta", "E[w_hat - beta] = 0"]
