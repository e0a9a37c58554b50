id: C1
title: Least squares by hand
level: core
target: 3:00
tools: [T1]

statement: >-
  Of all straight lines, the one with the least squared error passes through the two means and has
  slope `S_xy/S_xx`. This needs `S_xx > 0`: the areas must not all be equal.
display:
  - b = ybar - w xbar
  - w = S_xy/S_xx

task: >-
  For the line `y_hat_i = b + w x_i`, find the `b` and `w` that minimise the summed squared errors
  `L`. The `x_i` are not all equal.
asked_as:
  - >-
    Here is a scatter of price against floor area. Find me the best straight line, from first
    principles.
  - "No matrices, please: one feature, squared error. What are the two coefficients, and why?"

key_move: >-
  Get the intercept out of the way. Put it back into the loss, and a one-variable problem in centred
  data is left.
slip: >-
  Ending with `(sum_i x_i y_i)/(sum_i x_i^2)`. Raw sums mean that the intercept got lost on the way.

symbols:
  w: the slope, in thousands of dollars for each extra square metre
  L: the loss, the summed squared errors of the line with intercept `b` and slope `w`

derivation:
  - line: L = sum_i (y_i - b - w x_i)^2
    reason: Square each house's miss, and add them up.
  - line: dL/db = -2 sum_i (y_i - b - w x_i)
    reason: "The chain rule: raising `b` by one lowers every miss by one."
  - line: dL/db = 0 => b = ybar - w xbar
    reason: The misses must sum to zero. Divide that sum by `n`.
  - line: L = sum_i ((y_i - ybar) - w (x_i - xbar))^2
    reason: Put this `b` back. Both variables are now centred, and only `w` is unknown.
  - line: dL/dw = -2 sum_i (x_i - xbar) ((y_i - ybar) - w (x_i - xbar))
    reason: The chain rule again; this time the inner derivative is `-(x_i - xbar)`.
  - line: dL/dw = -2 (S_xy - w S_xx)
    reason: Multiply out, and name the two sums.
  - line: dL/dw = 0 => w = S_xy/S_xx
    reason: "Since `S_xx > 0`, you may divide, and the parabola opens upward: this is the minimum."

slips:
  - wrong: w = (sum_i x_i y_i)/(sum_i x_i^2)
    says: You left the data uncentred. That is the slope of a line pinned to the origin.
  - wrong: dL/db = 2 sum_i (y_i - b - w x_i)
    says: You lost the minus sign from the chain rule.
  - wrong: b = ybar + w xbar
    says: You kept the sign of `w xbar` when it changed sides.
  - wrong: w = S_xx/S_xy
    says: You have the ratio upside down. The spread of the feature goes underneath.

questions:
  - ask: Why must the least-squares line pass through the point of means?
    answer: >-
      If it did not, the residuals would have a non-zero mean, and sliding the line by that mean
      would cut the loss. In symbols, `dL/db = 0` says `ybar = b + w xbar`.
  - ask: How do you know that the least-squares line is a minimum of the loss?
    answer: >-
      For any slope, the loss is an upward parabola in `b`. With the best `b` put in, it is a
      parabola in `w` with leading coefficient `S_xx > 0`. If every area is the same, `S_xx = 0` and
      all slopes tie.
  - ask: What is the least-squares slope if the line must pass through the origin?
    answer: >-
      With no `b`, there is one condition, `sum_i x_i (y_i - w x_i) = 0`, so
      `w = (sum_i x_i y_i)/(sum_i x_i^2)`. The residuals need no longer sum to zero.

model:
  extends: line
  given: {b: real, w: real}
  variable: w
  define:
    L(b, w): sum_i (y_i - b - w x_i)^2
    y_hat: b + w x
    w_hat: S_xy/S_xx
    b_hat: ybar - w_hat xbar
  defaults:
    e: y - y_hat
    RSS(b, w): L
    wstar: w_hat
    bstar: b_hat
  synonyms:
    {b_0: b, beta_0: b, w_0: b, b_1: w, beta_1: w, w_1: w, beta_hat_0: b_hat, beta_hat_1: w_hat}
  variants:
    L: ["sum_i (y_i - b - w x_i)^2"]
  cases:
    b at its best: {set: {b: ybar - w xbar}}
    b and w at their best: {set: {b: b_hat, w: w_hat}}
steps:
  the condition on the slope:
    - sum_i x_i (y_i - b - w x_i)
    - sum_i (x_i - xbar) (y_i - b - w x_i)
    - S_xy - w S_xx
    - sum_i x_i (y_i - b - w x_i) = 0
    - mean(x (y - b - w x)) = 0
    - S_xy = w S_xx
    - Cov(x, y) = w Var(x)
    - w sum_i x_i^2
    - w_hat sum_i x_i^2
    - w S_xx
    - w^2 S_xx
    - S_xx (w - S_xy/S_xx)^2
    - "[[n, sum_i x_i], [sum_i x_i, sum_i x_i^2]]"
results:
  the intercept: [ybar - w xbar, ybar - w_hat xbar]
  the slope: [S_xy/S_xx]
