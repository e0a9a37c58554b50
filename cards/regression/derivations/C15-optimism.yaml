id: C15
title: The optimism of training error
level: research
target: 5:00
prerequisites: [C7, C12]
tools: [T3, T4]

statement: >-
  A correct least-squares model memorises `p` directions of its training noise. That lowers the
  training error and raises the error on fresh prices at the same features, each by `p sigma^2/n`.
display:
  - E[MSE_train] = sigma^2 (1 - p/n)
  - E[MSE_test] = sigma^2 (1 + p/n)

task: >-
  Least squares fits `p` weights to `y = X beta + eps`, where the noise has mean zero and covariance
  `sigma^2 I`. The same houses sell again at `y_new = X beta + eps_new`, with independent noise of
  the same kind. Derive `E[MSE_train]` and `E[MSE_test]`.
asked_as:
  - >-
    Your model is correctly specified. What error do you expect in sample, and what on fresh
    outcomes at the same inputs?
  - "Put a number on overfitting for linear regression: derive both expected errors, and the gap."

key_move: >-
  Write both errors in terms of the noise. The fit absorbs `H eps`, which is missing from one and
  extra in the other. Then take traces.
slip: >-
  Giving the gap as `p sigma^2/n`. The two errors lie that far on opposite sides of `sigma^2`, so
  the gap is double.

symbols:
  y_new: what the same houses would fetch if they were all sold again
  eps_new: the noise in those second sales, independent of the first
  MSE_train: the fit's mean squared error on the prices that it learnt from
  MSE_test: its mean squared error on the second sales

derivation:
  - line: y_hat = H y = X beta + H eps
    reason: The fit is the truth, plus the part of the noise that looks like signal.
  - line: e = y - y_hat = M eps
    reason: On the training prices, that part is missing from the error.
  - line: E[MSE_train] = E[eps'M eps]/n = sigma^2 tr(M)/n = sigma^2 (1 - p/n)
    reason: "`M` is a projection with trace `n - p`. Use the trace trick."
  - line: y_new - y_hat = eps_new - H eps
    reason: On fresh prices you face all the new noise, and the memorised noise too.
  - line: E[||y_new - y_hat||^2] = E[eps_new' eps_new] + E[eps'H eps]
    reason: The two noises are independent, so the cross term averages zero; and `H'H = H`.
  - line: E[MSE_test] = (n sigma^2 + sigma^2 tr(H))/n = sigma^2 (1 + p/n)
    reason: The trace trick again, with `tr(H) = p`.
  - line: E[MSE_test] - E[MSE_train] = 2 p sigma^2/n
    reason: "The memorised noise counts twice: once as flattery, and once as error."

slips:
  - wrong: E[MSE_test] - E[MSE_train] = p sigma^2/n
    says: >-
      You counted half the gap. One error is that far below `sigma^2`, and the other that far above.
  - wrong: E[MSE_test] = sigma^2
    says: You forgot the error in the fitted weights, which adds `p sigma^2/n`.
  - wrong: E[MSE_train] = sigma^2 (n - p)
    says: You gave the expected `RSS`. Divide by `n` for the mean.
  - wrong: y_new - y_hat = M eps_new
    says: You refitted on the new prices. The fit still carries the old noise, `H eps`.

questions:
  - ask: By how much does training error understate test error, and why?
    answer: >-
      By `2 p sigma^2/n`, for a correct model at the same features. The fit chases the noise, which
      earns it `p sigma^2/n` on the old prices and costs it as much on new ones.
  - ask: Where do Mallows' Cp and AIC come from?
    answer: >-
      They add the optimism back. `MSE_train + 2 p s^2/n` is an unbiased estimate of the test error,
      and that is Cp up to scale. AIC makes the same correction to the log-likelihood, charging 2
      for each parameter.
  - ask: Is the expected test error still `sigma^2 (1 + p/n)` on houses with new features?
    answer: >-
      No, it is usually larger, because new houses fall where the fit is less well pinned down. With
      50 houses and 25 Gaussian features, it is about `2 sigma^2` and not `1.5 sigma^2`.

model:
  extends: new prices
steps:
  the training error as a trace:
    - tr(M)
    - tr(H)
    - E[RSS]
    - sum_i h_ii
    - sum_i (1 - h_ii)
    - E[eps'M eps]
    - tr(M'M)
    - tr(I_p)
    - tr(X'X Var(w_hat))
  the test error split into new noise and the fit's error:
    - H eps
    - X (w_hat - beta)
    - eps'H eps
    - Var(y_hat)
    - Var(y_hat_i)
    - Cov(y_i, y_hat_i)
    - Cov(y, y_hat)
    - 1 + h_ii
    - I + H
    - Var(y_new - y_hat)
results:
  the expected training error: [sigma^2 (1 - p/n)]
  the expected test error: [sigma^2 (1 + p/n)]
