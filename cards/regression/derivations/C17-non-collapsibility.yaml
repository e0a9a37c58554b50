id: C17
title: Non-collapsibility in probit
level: research
target: 5:00
prerequisites: [C9]
tools: [T2]

statement: >-
  A yes-or-no outcome reveals a weight only relative to the noise. Omit an independent normal `z`
  from a probit and the noise grows, so the slope shrinks, though nothing is confounded.
display:
  - plim beta_hat = beta/sqrt(1 + gamma^2 sigma_z^2)

task: >-
  In a probit, `y = 1` when `ystar = beta x + gamma z + eps` is positive. Here `eps ~ N(0, 1)` and
  `z ~ N(0, sigma_z^2)` are independent of each other and of `x`. Show that leaving out `z` makes
  the slope `beta_hat` converge to `beta/sqrt(1 + gamma^2 sigma_z^2)`.
asked_as:
  - >-
    In a probit, I drop a normal covariate that is independent of my treatment. Does the treatment's
    coefficient change? By how much?
  - >-
    Two probits on one randomised experiment give different slopes, and one merely has an extra
    Gaussian control. Derive the ratio.

key_move: >-
  Treat `gamma z + eps` as the new noise. Probit insists on noise of variance 1, so divide the whole
  score by its standard deviation.
slip: >-
  Trusting the least-squares rule that an independent omission is harmless. There the price fixes
  the scale; here the noise does.

symbols:
  ystar: buyers' enthusiasm for a house, which you never see
  y: "whether the house sells within a month: 1 if so, and otherwise 0"
  x: floor area, the feature that the model keeps
  z: kerb appeal, which the model omits
  eps: the whim in buyers' enthusiasm, a standard normal
  beta: how much `x` really raises enthusiasm
  gamma: how much `z` raises it
  sigma_z^2: how much kerb appeal varies, as a variance
  beta_hat: the slope on `x` from a probit without `z`
  c: the standard deviation of all that the short model treats as noise
  Phi: the chance that a standard normal falls below a given value
  N: the normal distribution, given by its mean and its variance
  P: the probability of an event; whatever follows a bar is held fixed

derivation:
  - line: ystar = beta x + (gamma z + eps), y = 1[ystar > 0]
    reason: To a model that cannot see `z`, the whole bracket is noise.
  - line: Var(gamma z + eps) = gamma^2 sigma_z^2 + 1
    reason: The two are independent, so their variances add.
  - line: gamma z + eps ~ N(0, 1 + gamma^2 sigma_z^2)
    reason: A sum of independent normals is normal. This is why `z` has to be.
  - line: c = sqrt(1 + gamma^2 sigma_z^2), (gamma z + eps)/c ~ N(0, 1)
    reason: Rescale to the variance that probit assumes.
  - line: P(y = 1 | x) = P((gamma z + eps)/c > -beta x/c | x) = Phi(beta x/c)
    reason: >-
      Dividing by `c` changes no outcome. The noise is independent of `x`, and symmetric about zero.
  - line: plim beta_hat = beta/c = beta/sqrt(1 + gamma^2 sigma_z^2)
    reason: >-
      The short model is an exact probit with this slope, so that is what its fit converges to.

slips:
  - wrong: plim beta_hat = beta
    says: >-
      You carried over the least-squares rule. In probit, even an independent omission shrinks the
      slope.
  - wrong: Var(gamma z + eps) = gamma sigma_z^2 + 1
    says: You forgot to square `gamma` on its way out of the variance.
  - wrong: P(y = 1 | x) = Phi(beta x/(1 + gamma^2 sigma_z^2))
    says: You divided by the variance. Rescale by the standard deviation.
  - wrong: P(y = 1 | x) = Phi(beta x)
    says: You set `z` to its mean. It adds noise, which flattens the curve.

questions:
  - ask: I added a control that is independent of my feature, and my logistic coefficient grew. Why?
    answer: >-
      The control took variance out of the noise. Logit measures weights in units of that noise, so
      the same effect now reads as larger. It is no sign of confounding.
  - ask: Can you compare odds ratios across models with different controls?
    answer: >-
      Not directly, since each model has its own hidden scale. Compare predicted probabilities, or
      average marginal effects.
  - ask: >-
      With `beta = gamma = 1` and an omitted independent normal `z` of variance 4, what slopes do
      probit and logit give?
    answer: >-
      Probit gives exactly `1/sqrt(5)`, about 0.45. Logistic noise has variance `pi^2/3`, so
      matching variances gives `1/sqrt(1 + 12/pi^2)`, about 0.67. That is approximate: the true
      limit is nearer 0.61.
  - ask: Why must the omitted variable be normal for the probit formula to hold?
    answer: >-
      So that `gamma z + eps` is normal, and the short model is still a probit. With a two-valued
      `z` of the same variance, the curve changes shape and the slope can be far from the formula.

model:
  extends: probit
steps:
  z folded into the error:
    - gamma z + eps
    - Var(gamma z + eps)
    - E[Phi(beta x + gamma z)]
    - ystar/sqrt(1 + gamma^2 sigma_z^2)
    - Var(ystar)
    - Phi(beta x/sqrt(1 + gamma^2 sigma_z^2))
results:
  the limit of the slope: [beta/sqrt(1 + gamma^2 sigma_z^2)]
