id: F14
title: An omitted variable in probit and logit
prerequisites: [F11]
proved_by: [C17]

statement: >-
  Probit and logit measure every weight against the noise. An omitted `z` joins that noise, so the
  slope shrinks even though `z` is independent of `x`. The probit result is exact for normal `z`;
  the logit one is an approximation.
display:
  - "probit: beta_hat -> beta/sqrt(1 + gamma^2 sigma_z^2)"
  - "logit: beta_hat ~= beta/sqrt(1 + gamma^2 sigma_z^2/(pi^2/3))"

key_move: >-
  Divide by the factor by which the noise's standard deviation grows. Its variance starts at 1 in
  probit, and at `pi^2/3` in logit.
slip: >-
  For logit, swapping the 1 for `pi^2/3`. That would shrink the slope even with `gamma = 0`. Divide
  the added variance by `pi^2/3` instead.

symbols:
  x: floor area, the feature that the model keeps
  z: kerb appeal, which the model omits; normal, and independent of `x`
  beta: >-
    how much `x` really raises buyers' hidden enthusiasm, which decides whether a house sells within
    a month
  beta_hat: the slope on `x` from the model without `z`
  gamma: how much `z` raises that enthusiasm
  sigma_z^2: how much kerb appeal varies, as a variance
  v: the variance of the standard logistic distribution
  c: the factor by which omitting `z` stretches the noise

parts:
  - name: probit
    prompt: >-
      A probit omits an independent normal `z`, which has weight `gamma` and variance `sigma_z^2`.
      Type the limit of the fitted slope on `x`, whose true weight is `beta`.
    asks: beta_hat
    relation: →
    answer: beta/sqrt(1 + gamma^2 sigma_z^2)
    slips:
      - wrong: beta
        says: >-
          You carried over the least-squares rule. In probit, even an independent omission shrinks
          the slope.
      - wrong: beta/(1 + gamma^2 sigma_z^2)
        says: You divided by the variance. Rescale by the standard deviation.
      - wrong: beta sqrt(1 + gamma^2 sigma_z^2)
        says: You multiplied. More noise flattens the curve.
      - wrong: beta/sqrt(1 + gamma sigma_z^2)
        says: You forgot to square `gamma` on its way out of the variance.
      - wrong: beta/sqrt(1 + sigma_z^2)
        says: You dropped `gamma`. The omitted term is `gamma z`.
      - wrong: beta/sqrt(gamma^2 sigma_z^2)
        says: You dropped the 1, the variance of the original noise.
      - wrong: beta/(1 + gamma sigma_z)
        says: You added standard deviations. Add the variances, then take the root.
      - wrong: beta/sqrt(1 + gamma^2 sigma_z^2/(pi^2/3))
        says: You wrote the logit version. Probit's noise has variance 1.
    problem:
      story: >-
        A probit for a quick sale has true weights {beta} on size and {gamma} on kerb appeal, which
        is normal with variance {sigma_z^2} and independent of size. You omit kerb appeal. What does
        the slope on size converge to?
      givens:
        beta: 0.6..3 step 0.2
        gamma: one of 0.5, 2, 3
        sigma_z^2: 2..8

  - name: logit
    prompt: >-
      A logit omits an independent normal `z`, which has weight `gamma` and variance `sigma_z^2`.
      Type the approximate limit of the fitted slope on `x`, whose true weight is `beta`. You will
      need `pi`.
    asks: beta_hat
    relation: ≈
    answer: beta/sqrt(1 + gamma^2 sigma_z^2/(pi^2/3))
    model:
      define:
        beta_hat: beta sqrt((pi^2/3)/(pi^2/3 + Var(gamma z)))
    slips:
      - wrong: beta/sqrt(pi^2/3 + gamma^2 sigma_z^2)
        says: You swapped the 1 for `pi^2/3`. That shrinks the slope even when `gamma = 0`.
      - wrong: beta/sqrt(1 + gamma^2 sigma_z^2)
        says: You wrote the probit version. Logistic noise has variance `pi^2/3`.
      - wrong: beta/sqrt(1 + gamma^2 sigma_z^2 pi^2/3)
        says: You multiplied by the logistic variance. Divide by it.
      - wrong: beta/(1 + gamma^2 sigma_z^2/(pi^2/3))
        says: You forgot the root. Rescale by the standard deviation.
      - wrong: beta
        says: >-
          You carried over the least-squares rule. In logit, even an independent omission shrinks
          the slope.
      - wrong: beta/sqrt(1 + gamma^2 sigma_z^2/(pi^2/6))
        says: You used `pi^2/6`, the Gumbel variance. The logistic's is twice that.
      - wrong: beta/sqrt(1 + gamma sigma_z^2/(pi^2/3))
        says: You forgot to square `gamma` on its way out of the variance.
      - wrong: beta sqrt(1 + gamma^2 sigma_z^2/(pi^2/3))
        says: You multiplied. More noise flattens the curve.
    problem:
      story: >-
        A logit for a quick sale has true weights {beta} on size and {gamma} on kerb appeal, which
        is normal with variance {sigma_z^2} and independent of size. You omit kerb appeal. What
        slope on size does matching the variances predict?
      givens:
        beta: 0.6..3 step 0.2
        gamma: one of 0.5, 2, 3
        sigma_z^2: 2..8

proof:
  - line: v = pi^2/3
    reason: Logit fixes the variance of its noise at this value, where probit fixes it at 1.
  - line: c = sqrt((v + gamma^2 sigma_z^2)/v)
    reason: >-
      The omitted term adds `gamma^2 sigma_z^2` to that variance. This is the new standard deviation
      over the old.
  - line: beta_hat ~= beta/c = beta/sqrt(1 + gamma^2 sigma_z^2/(pi^2/3))
    reason: >-
      Divide the score by `c` to restore the variance. The shape is no longer quite logistic, hence
      the approximation.
    approximate: true

questions:
  - ask: >-
      A logit has `beta = gamma = 1`, and you omit an independent normal `z` of variance 4. Roughly
      what slope do you get?
    answer: >-
      The formula gives `1/sqrt(1 + 12/pi^2)`, about 0.67. The true limit is nearer 0.61, since
      logistic plus normal noise is not logistic. Anything from 0.60 to 0.68 is a good answer.
  - ask: Is it enough, for the probit formula, that `z` is independent of `x`?
    answer: >-
      No. `z` must be normal too, so that the combined noise is still normal. Otherwise the shorter
      model is not a probit at all, and its slope can land far from the formula.

model: {extends: probit}
