id: D14
title: Ridge as a prior, and as added rows
level: senior
target: 5:00
prerequisites: [C3, F15]
tools: [T1]

statement: >-
  Ridge finds the most probable weights under a normal prior centred on zero. It is also plain least
  squares, after you add one made-up house for each weight, priced at zero.
display:
  - w_hat_ridge = (X'X + lambda I)^-1 X'y, lambda = sigma^2/tau^2
  - X_aug = [X; sqrt(lambda) I], y_aug = [y; 0]

task: >-
  Prices are `N(X w, sigma^2 I)`, and the prior on `w` is `N(0, tau^2 I)`. Show that the posterior's
  mode is the ridge estimate, and find `lambda`. Then add rows to make `X_aug` and `y_aug`, on which
  least squares gives the same weights.
asked_as:
  - >-
    Give me a Bayesian reading of the squared penalty. Then get the same answer from software that
    only does ordinary least squares.
  - >-
    Put a normal prior on the weights and find the MAP estimate. Which fake observations would have
    the same effect?

key_move: >-
  Minus the log of the posterior is two sums of squares. Scale it to look like ridge, then read the
  penalty as `p` more squared residuals.
slip: >-
  Adding rows of `lambda I`. Least squares squares them, so they must be `sqrt(lambda) I`.

symbols:
  X: the table of centred features, with no column of ones
  y: the sale prices less their mean, as one column
  tau^2: >-
    the prior variance of each weight; the smaller it is, the surer you are that they are near zero
  J: minus the log of the posterior density, without the terms that are free of `w`
  lambda: the ridge penalty, the price charged for large weights
  w_hat_ridge: the ridge weights, which are the posterior's mode
  X_aug: the features, with a made-up house beneath them for each weight
  y_aug: the prices, with a zero for each made-up house

derivation:
  - line: J = ||y - X w||^2/(2 sigma^2) + ||w||^2/(2 tau^2)
    reason: >-
      The posterior is proportional to the likelihood times the prior. Take minus the log of each
      normal density, and drop the constants.
  - line: 2 sigma^2 J = ||y - X w||^2 + (sigma^2/tau^2) ||w||^2
    reason: A positive factor does not move the minimum. This is the ridge loss.
  - line: lambda = sigma^2/tau^2, w_hat_ridge = (X'X + lambda I)^-1 X'y
    reason: Read off the penalty. Noisier prices or a tighter prior shrink the weights more.
  - line: X_aug = [X; sqrt(lambda) I], y_aug = [y; 0]
    reason: >-
      Each made-up house has `sqrt(lambda)` of one feature, none of the rest, and a price of zero.
  - line: "||y_aug - X_aug w||^2 = ||y - X w||^2 + lambda ||w||^2"
    reason: Its residual is `-sqrt(lambda) w_j`, and the squares of those add up to the penalty.
  - line: (X_aug' X_aug)^-1 X_aug' y_aug = (X'X + lambda I)^-1 X'y
    reason: The same loss has the same minimum.

slips:
  - wrong: lambda = tau^2/sigma^2
    says: You have the ratio upside down. A wider prior should shrink the weights less.
  - wrong: lambda = 1/tau^2
    says: You lost `sigma^2`, which comes from rescaling the likelihood's term.
  - wrong: X_aug = [X; lambda I]
    says: Those rows would give a penalty of `lambda^2`. Use `sqrt(lambda) I`.

questions:
  - ask: Is the ridge estimate also the posterior mean?
    answer: >-
      Yes. `J` is quadratic in `w`, so the posterior is normal, and its mode is its mean. Its
      covariance is `sigma^2 (X'X + lambda I)^-1`.
  - ask: Which prior gives lasso?
    answer: >-
      Independent Laplace priors, whose log density falls in proportion to `|w_j|`. Only the mode
      has exact zeros; the posterior mean does not.
  - ask: Why might you compute ridge from the added rows?
    answer: >-
      `X_aug` always has independent columns, so any least-squares routine can solve it by QR. That
      avoids forming `X'X`, which squares the condition number.

problems:
  - name: mode
    story: >-
      Centred area and price have `S_xx = {S_xx}` and `S_xy = {S_xy}`. The noise has variance
      {sigma^2}, and your prior on the slope is normal, with mean zero and variance {tau^2}. Find
      the most probable slope.
    givens:
      S_xx: 10..40 step 5
      tau^2: 2..4
      sigma^2: tau^2 * (5..15 step 5)
      S_xy: (S_xx + sigma^2/tau^2) * (2..6)/2
    let: {lambda: sigma^2/tau^2}
    asks: w_hat_ridge
    value: S_xy/(S_xx + lambda)
    slips:
      - {wrong: S_xy/(S_xx + tau^2/sigma^2), says: "You have `lambda` upside down."}
      - {wrong: S_xy/(S_xx + 1/tau^2), says: "You left `sigma^2` out of `lambda`."}

model:
  extends: fit
  given: {w: real p, sigma: positive, tau: positive}
  variable: w
  define:
    lambda: sigma^2/tau^2
    J(w): "||y - X w||^2/(2 sigma^2) + ||w||^2/(2 tau^2)"
    w_hat_ridge: (X'X + lambda I)^-1 X'y
    X_aug: "[X; sqrt(lambda) I]"
    y_aug: "[y; 0]"
  defaults:
    L(w): "||y - X w||^2 + lambda ||w||^2"
    w_hat_aug: (X_aug' X_aug)^-1 X_aug' y_aug
  synonyms: {w_hat_MAP: w_hat_ridge, w_MAP: w_hat_ridge, w_ridge: w_hat_ridge}
  cases:
    at the mode: {set: {w: w_hat_ridge}}
    w_hat for the ridge weights: {set: {w_hat: w_hat_ridge, w: w_hat_ridge}}
steps:
  the log of the prior: [w'w/tau^2, w/tau^2, I/tau^2, (sigma^2/tau^2) w'w, w_j^2/tau^2]
results:
  the penalty: [sigma^2/tau^2]
  the added rows: ["[X; sqrt(lambda) I]", sqrt(lambda) I]
  the added prices: ["[y; 0]", zero]
