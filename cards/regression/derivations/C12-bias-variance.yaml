id: C12
title: The bias-variance decomposition
level: senior
target: 4:00
prerequisites: [C5]
tools: [T4]

statement: >-
  The expected squared error on a new sale has three parts: noise that no model can remove, the
  squared error of the average forecast, and the forecast's scatter from one training sample to the
  next.
display:
  - E[(y_0 - f_hat)^2] = sigma^2 + (f - E[f_hat])^2 + Var(f_hat)

task: >-
  A new house at `x_0` sells for `y_0 = f + eps_0`, where the noise has mean zero and variance
  `sigma^2`. Your forecast `f_hat` comes from independent training data. Split `E[(y_0 - f_hat)^2]`
  into noise, squared bias and variance.
asked_as:
  - >-
    Your model misses on a new house. Break its expected squared error into its sources, and prove
    that there are no others.
  - >-
    Why is neither the simplest nor the most flexible model the best predictor? Give me the identity
    behind that, with a proof.

key_move: >-
  Walk from the price to the forecast by two stepping stones: the true mean price, then the average
  forecast. Each cross term averages zero.
slip: >-
  Leaving out `sigma^2`. Squared bias plus variance is the error in estimating `f`; predicting a
  sale adds its noise.

symbols:
  f: the true mean price of houses with features `x_0`
  f_hat: the forecast for such a house, which depends on the training sample
  eps_0: the noise in the new sale, which the training data know nothing about

derivation:
  - line: y_0 - f_hat = eps_0 + (f - f_hat)
    reason: Add and subtract the true mean price.
  - line: E[(y_0 - f_hat)^2] = E[eps_0^2] + 2 E[eps_0 (f - f_hat)] + E[(f - f_hat)^2]
    reason: Square, and take expectations term by term.
  - line: E[(y_0 - f_hat)^2] = sigma^2 + E[(f - f_hat)^2]
    reason: The new noise has mean zero and is independent of the forecast, so the cross term goes.
  - line: f - f_hat = (f - E[f_hat]) + (E[f_hat] - f_hat)
    reason: Add and subtract the average forecast. The first bracket is a constant.
  - line: E[(f - E[f_hat]) (E[f_hat] - f_hat)] = (f - E[f_hat]) E[E[f_hat] - f_hat] = 0
    reason: The constant comes outside, and a deviation from the mean averages zero.
  - line: E[(f - f_hat)^2] = (f - E[f_hat])^2 + Var(f_hat)
    reason: Only the two squares are left.
  - line: E[(y_0 - f_hat)^2] = sigma^2 + (f - E[f_hat])^2 + Var(f_hat)
    reason: Noise, squared bias and variance.

slips:
  - wrong: E[(y_0 - f_hat)^2] = (f - E[f_hat])^2 + Var(f_hat)
    says: You left out the noise. That is the error in estimating `f`; a new sale adds `sigma^2`.
  - wrong: E[(y_0 - f_hat)^2] = sigma^2 + (f - E[f_hat]) + Var(f_hat)
    says: You forgot to square the bias.
  - wrong: E[(f - f_hat)^2] = Var(f_hat)
    says: >-
      You assumed that the forecast is unbiased. A variance is measured about `E[f_hat]`, not about
      `f`.
  - wrong: E[(f - f_hat)^2] = (f - E[f_hat])^2
    says: You moved the expectation inside the square, which loses the variance.

questions:
  - ask: Why can adding features make test error worse?
    answer: >-
      Each weight has to be estimated, which adds variance. For a correct least-squares model, the
      variance averaged over the training houses is `sigma^2 tr(H)/n = sigma^2 p/n`. A feature must
      remove more than `sigma^2/n` of squared bias to pay its way; at new features, it usually costs
      more.
  - ask: In the bias-variance decomposition, what is the expectation over?
    answer: >-
      Two independent things: the training sample, which makes `f_hat` random, and the new sale's
      noise. The features `x_0` stay fixed.
  - ask: Does the bias-variance decomposition hold for the error on a training house?
    answer: >-
      No. That house's noise helped to make `f_hat`, so the cross term is no longer zero. For least
      squares it is negative, which is why training error flatters.

model:
  extends: forecast
steps:
  the error split around a mean:
    - E[(f - f_hat)^2]
    - Var(y_0 - f_hat)
    - E[y_0 f_hat]
    - E[y_0^2]
    - y_0 - E[f_hat]
    - eps_0 (f - f_hat)
    - eps_0 f_hat
    - eps_0 (f_hat - E[f_hat])
    - Bias (f_hat - E[f_hat])
    - E[(y_0 - f)^2] + Bias^2
    - E[eps_0^2] + Bias^2
    - cross
results:
  noise, squared bias and variance:
    - sigma^2 + Bias^2 + Var(f_hat)
    - sigma^2 + Bias^2 + E[(f_hat - E[f_hat])^2]
    - Var(eps_0) + Bias^2 + Var(f_hat)
