id: D8
title: Recursive least squares
level: research
target: 6:00
prerequisites: [C2]
tools: [T4]

statement: >-
  One more sale needs no refit. The weights move by a gain times the error in forecasting that sale,
  and the stored inverse takes a correction of rank one.
display:
  - K = (P x_0)/(1 + x_0' P x_0)
  - w_hat_new = w_hat + K (y_0 - x_0' w_hat)
  - P_new = P - K x_0' P

task: >-
  You hold `w_hat` and `P = (X'X)^-1`. One more house arrives, with features `x_0` and price `y_0`.
  Derive `P_new` and `w_hat_new` from these alone, with no new matrix inverse.
asked_as:
  - >-
    Sales arrive one at a time, and you cannot keep them. How do you keep the exact least-squares
    weights up to date, without inverting anything?
  - Add one row to a fitted regression. Derive the updates to the inverse and to the coefficients.

key_move: >-
  The new row adds `x_0 x_0'` to `X'X` and `x_0 y_0` to `X'y`. Invert by Sherman-Morrison, then
  write the old `X'y` in terms of the old weights.
slip: >-
  Using the old `P x_0` as the gain. It is `P_new x_0`, which is smaller by the factor
  `1 + x_0' P x_0`.

symbols:
  x_0: the features of the house that has just sold, as a column
  y_0: the price of the house that has just sold
  w_hat: the least-squares weights before the new sale
  w_hat_new: the least-squares weights with the new sale included
  P: the inverse of `X'X` before the new sale; the weights' covariance is `sigma^2` times this
  P_new: the inverse of `X'X` with the new sale included
  lambda: a ridge penalty, the price charged for large weights
  K: the gain, how far each weight moves for a unit of forecast error

derivation:
  - line: P_new^-1 = P^-1 + x_0 x_0'
    reason: "`X'X` is a sum with one outer product for each house."
  - line: P_new = P - (P x_0 x_0' P)/(1 + x_0' P x_0)
    reason: Sherman-Morrison. To check it, multiply by the line above; the denominator is a scalar.
  - line: K = P_new x_0 = (P x_0)/(1 + x_0' P x_0)
    reason: Multiply by `x_0`, and put both terms over that denominator.
  - line: w_hat_new = P_new (X'y + x_0 y_0)
    reason: The normal equation, with the new house in both sums.
  - line: X'y = P^-1 w_hat = (P_new^-1 - x_0 x_0') w_hat
    reason: The old weights remember all that matters of the old prices.
  - line: w_hat_new = w_hat + P_new x_0 (y_0 - x_0' w_hat)
    reason: >-
      Substitute. The bracket is the old model's error on the new house, and `K` multiplies it.

slips:
  - wrong: w_hat_new = w_hat + P x_0 (y_0 - x_0' w_hat)
    says: You used the old `P` in the gain, which overshoots. Divide by `1 + x_0' P x_0`.
  - wrong: P_new = P + (P x_0 x_0' P)/(1 + x_0' P x_0)
    says: You added the correction. More data makes `P` smaller.
  - wrong: P_new = P - (P x_0 x_0' P)/(1 - x_0' P x_0)
    says: A minus in the denominator belongs to removing a row. Adding one gives a plus.

questions:
  - ask: What does each update cost?
    answer: >-
      Of the order of `p^2` operations and memory, however many houses came before. Solving the
      normal equation afresh costs of the order of `p^3`, even with `X'X` kept up to date.
  - ask: How do you start, before `X'X` is invertible?
    answer: >-
      Either fit the first few houses in a batch, or start from zero weights and `P = I/lambda`. The
      second gives exactly ridge regression with penalty `lambda` at every step.
  - ask: The market drifts. How do you make old sales count for less?
    answer: >-
      Before each update, divide `P` by a forgetting factor a little below 1. That is weighted least
      squares with weights that decay geometrically, and it stops the gain from dying away.

problems:
  - name: update
    story: >-
      A fit has weights `w_hat`, and `P` is its `(X'X)^-1`. A house with features `x_0` then sells
      for {y_0}. Find the new weights.
    givens:
      w_hat: "[1..5, 2..4]"
      P: "[[2, -1], [-1, 1]]"
      x_0: "[1, 2..4]"
      y_0: x_0' w_hat + (1 + x_0' P x_0) * (1..3)
    let: {K: (P x_0)/(1 + x_0' P x_0)}
    asks: w_hat_new
    value: w_hat + K (y_0 - x_0' w_hat)
    slips:
      - wrong: w_hat + P x_0 (y_0 - x_0' w_hat)
        says: You forgot to divide the gain by `1 + x_0' P x_0`.
      - wrong: w_hat - K (y_0 - x_0' w_hat)
        says: You moved away from the new price. The error is the price less the forecast.

model:
  extends: fit
  given: {x_0: real p, y_0: real}
  define:
    P: (X'X)^-1
    P_new: (X'X + x_0 x_0')^-1
    w_hat_new: (X'X + x_0 x_0')^-1 (X'y + x_0 y_0)
  defaults:
    K: P_new x_0
    X_new: "[X; x_0']"
    y_new: "[y; y_0]"
    e_0: y_0 - x_0' w_hat
    y_hat_0: x_0' w_hat
  synonyms: {w_new: w_hat_new, beta_hat_new: w_hat_new}
steps:
  the normal equation with the new house:
    - X'y + x_0 y_0
    - P^-1 w_hat + x_0 y_0
    - X'X w_hat + x_0 y_0
    - P^-1 (w_hat_new - w_hat)
    - P_new^-1 (w_hat_new - w_hat)
results:
  the new inverse:
    - P - (P x_0 x_0' P)/(1 + x_0' P x_0)
    - P - K x_0' P
    - (I - K x_0') P
  the new weights:
    - w_hat + K (y_0 - x_0' w_hat)
    - w_hat + (P x_0 (y_0 - x_0' w_hat))/(1 + x_0' P x_0)
    - w_hat_new - w_hat = K (y_0 - x_0' w_hat)
