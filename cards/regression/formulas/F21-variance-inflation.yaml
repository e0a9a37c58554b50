id: F21
title: The variance inflation factor
prerequisites: [F4, F5]
tools: [T2]

statement: >-
  A weight is learnt only from the part of its feature that the others cannot predict. The smaller
  that part, the larger the weight's variance, compared with uncorrelated features of the same
  spread.
display:
  - VIF_j = 1/(1 - R_j^2)

key_move: >-
  Only the share `1 - R_j^2` of the feature's spread is its own, and spread sits underneath in a
  slope's variance.
slip: >-
  Using the model's own `R^2`. Here one feature is regressed on the others, and price plays no part.

symbols:
  x: the feature in question, centred, as a column
  Z: the other columns of `X`, the intercept among them
  u: the part of the feature that the other columns cannot predict

parts:
  - name: vif
    prompt: >-
      Type the factor by which collinearity multiplies the variance of weight `j`, using `R_j^2`,
      from regressing that feature on the others.
    asks: VIF_j
    answer: 1/(1 - R_j^2)
    slips:
      - wrong: 1 - R_j^2
        says: You gave the tolerance. The inflation is its reciprocal.
      - wrong: 1/R_j^2
        says: You divided by the shared part. It is the feature's own part that counts.
      - wrong: 1/sqrt(1 - R_j^2)
        says: You gave the factor for the standard error. The variance takes its square.
      - wrong: 1/(1 + R_j^2)
        says: You added. Overlap can only raise the variance.
      - wrong: 1/(1 - R_j^2)^2
        says: You squared the divisor.
      - wrong: R_j^2/(1 - R_j^2)
        says: You put `R_j^2` on top. With no overlap, the factor must be 1.
      - wrong: 1/(1 - sqrt(R_j^2))
        says: You used the correlation. The share of variance is its square.
      - wrong: 1/(1 - (R_j^2)^2)
        says: You squared `R_j^2`, which is already a square.
    problem:
      story: >-
        Regressing floor area on the other features gives `R_j^2 = {R_j^2}`. By what factor does the
        overlap multiply the variance of the weight on area?
      givens:
        R_j^2: 0.3..0.98 step 0.005

proof:
  - line: u = x - Z (Z'Z)^-1 Z'x
    reason: Regress feature `j`, here `x`, on the other columns `Z`, and keep the residuals.
  - line: w_hat_j = (u'y)/(u'u)
    reason: Multiply `y = X w_hat + e` by `u'`. It is orthogonal to `Z` and to `e`, and `u'x = u'u`.
  - line: Var(w_hat_j) = sigma^2/(u'u)
    reason: This is a fixed combination of prices with uncorrelated, equal noise.
  - line: u'u = (1 - R_j^2) S_xx
    reason: "`u'u` is the residual sum of squares of the side regression, and `S_xx` is its total."
  - line: VIF_j = Var(w_hat_j)/(sigma^2/S_xx) = 1/(1 - R_j^2)
    reason: Compare with the variance that the weight would have with no overlap.

questions:
  - ask: >-
      A feature has a variance inflation factor of 10. What does that do to its confidence interval?
    answer: >-
      It is `sqrt(10)`, about 3.16, times as wide as with uncorrelated features. It still covers the
      truth 95% of the time: wide, but honest.
  - ask: No two features are strongly correlated. Can a variance inflation factor still be huge?
    answer: >-
      Yes. One feature can be close to a combination of many, as total area is the sum of the rooms'
      areas. Pairwise correlations miss that, and `R_j^2` catches it.

model:
  sizes: {n: [11, 7, 9], k: [2, 3, 4]}
  indices: {i: n}
  given: {x: real n, rest: real n k, beta: real, sigma: positive}
  noise: {eps: "N(0, sigma^2 I_n)"}
  define:
    Z: "[ones(n), rest]"
    y: beta x + eps
    S_xx: sum_i (x_i - mean(x))^2
    R_j^2: 1 - ||x - Z (Z'Z)^-1 Z'x||^2/S_xx
    w_hat_j: "[1, 0]' ([x, ones(n)]' away [x, ones(n)])^-1 [x, ones(n)]' away y"
    away: I - rest (rest'rest)^-1 rest'
    tolerance: 1 - R_j^2
    VIF_j: Var(w_hat_j)/(sigma^2/S_xx)
