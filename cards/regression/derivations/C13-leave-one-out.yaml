id: C13
title: Leave-one-out from a single fit
level: research
target: 5:00
prerequisites: [C2, F3]
tools: [T4]

statement: >-
  Provided that `h_ii < 1`, the error on a house that was left out is its ordinary residual, scaled
  up by its leverage. So one fit gives all `n` folds of cross-validation.
display:
  - e_(-i) = e_i/(1 - h_ii)
  - LOOCV = (1/n) sum_i (e_i/(1 - h_ii))^2

task: >-
  `w_hat_(-i)` is the least-squares fit without house `i`, whose leverage `h_ii` is below 1. Show
  that its error on that house is `e_(-i) = e_i/(1 - h_ii)`, and so write `LOOCV` in terms of the
  full fit alone.
asked_as:
  - >-
    I want to cross-validate a linear model with one fold for each of a million rows, and I can
    afford one fit. Show me how.
  - If I delete one observation and refit, how badly do I predict it? Answer without refitting.

key_move: >-
  Dropping a house takes `x_i x_i'` out of `X'X`. The Sherman-Morrison identity updates the inverse
  for just such a change.
slip: >-
  Losing the `1 - h_ii`. It matters most for unusual houses, whose residuals look best just when
  their forecasts are worst.

symbols:
  x_i: the features of house `i`, as a column
  A: the matrix `X'X`, with every house in
  w_hat_(-i): the weights from a fit that never saw house `i`
  e_(-i): how far house `i` sold above that fit's forecast
  LOOCV: the leave-one-out score, the mean of the squared `e_(-i)`
  lambda: the strength of a ridge penalty

derivation:
  - line: A = X'X, h_ii = x_i' A^-1 x_i
    reason: The leverage is the diagonal entry of `X A^-1 X'` for house `i`.
  - line: w_hat_(-i) = (A - x_i x_i')^-1 (X'y - x_i y_i)
    reason: "`X'X` and `X'y` are both sums over houses. Take this house's term out of each."
  - line: (A - x_i x_i')^-1 = A^-1 + (A^-1 x_i x_i' A^-1)/(1 - h_ii)
    reason: Sherman-Morrison. To check it, multiply by `A - x_i x_i'`.
  - line: w_hat_(-i) = w_hat - A^-1 x_i y_i + A^-1 x_i (x_i' w_hat - h_ii y_i)/(1 - h_ii)
    reason: Multiply out, spotting `A^-1 X'y = w_hat` and the leverage.
  - line: w_hat_(-i) = w_hat - A^-1 x_i e_i/(1 - h_ii)
    reason: >-
      Over a common denominator the `h_ii y_i` terms cancel, and `y_i - x_i' w_hat` is the residual.
  - line: e_(-i) = y_i - x_i' w_hat_(-i) = e_i + h_ii e_i/(1 - h_ii) = e_i/(1 - h_ii)
    reason: Forecast the missing house. The leverage turns up once more.
  - line: LOOCV = (1/n) sum_i (e_i/(1 - h_ii))^2
    reason: Square and average. Everything here comes from the full fit.

slips:
  - wrong: e_(-i) = e_i
    says: You dropped the `1 - h_ii`. The ordinary residual is flattered by the house's own pull.
  - wrong: e_(-i) = e_i (1 - h_ii)
    says: You multiplied. Leaving a house out makes its miss larger.
  - wrong: (X'X - x_i x_i')^-1 = (X'X)^-1 - ((X'X)^-1 x_i x_i' (X'X)^-1)/(1 + h_ii)
    says: You used the signs for adding a house. Removing one flips both.
  - wrong: LOOCV = (1/n) sum_i e_i^2/(1 - h_ii)
    says: You squared the residual but not its divisor.

questions:
  - ask: Why do high-leverage houses have deceptively small residuals?
    answer: >-
      They pull the fit toward themselves: a fraction `h_ii` of the honest miss is absorbed. With
      spherical noise, `Var(e_i) = sigma^2 (1 - h_ii)`.
  - ask: Can you get the leave-one-out residual without Sherman-Morrison?
    answer: >-
      Replace `y_i` by its leave-one-out forecast. That point lies on the leave-one-out fit, so
      refitting on all the houses returns the same fit. The price fell by `e_(-i)`, so its fitted
      value fell by `h_ii e_(-i)`. Hence `e_(-i) = e_i + h_ii e_(-i)`.
  - ask: Does the leave-one-out shortcut work for ridge, or for lasso?
    answer: >-
      For ridge with a fixed `lambda`, yes: use the diagonal of `X (X'X + lambda I)^-1 X'`. For
      lasso it is not exact, because the fit is not linear in the prices.

model:
  extends: leave one out
  synonyms: {w: w_hat}
steps:
  the refit related to the full fit:
    - X'X - x_i x_i'
    - (X'X)^-1 x_i e_i/(1 - h_ii)
    - w_hat - w_hat_(-i)
    - h_ii e_(-i)
    - h_ii y_hat_(-i)
    - h_ii y_i
    - h_ii e_i
    - dummy
results:
  the leave-one-out residual: [e_i/(1 - h_ii)]
