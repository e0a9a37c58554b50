id: F17
title: Expected prediction error
proved_by: [C12]

statement: >-
  A forecast misses for three separate reasons: the sale has its own noise, the method aims off
  target, and its aim shifts with the training sample. In squared error, the three simply add.
display:
  - E[(y_0 - f_hat(x_0))^2] = sigma^2 + Bias^2 + Var

key_move: >-
  Think of an archer: a moving target, a crooked sight and a shaky hand. Each term must be in
  squared dollars.
slip: >-
  Leaving out `sigma^2`. Squared bias plus variance is the error in estimating the mean price; a
  real sale adds its own noise.

symbols:
  f(x_0): the true mean price of houses like the new one
  f_hat(x_0): the forecast for the new house, by a rule learnt from one training sample
  Bias: how far the forecast at `x_0`, averaged over training samples, is from the true mean price
  Var: the variance of the forecast at `x_0` from one training sample to another

parts:
  - name: error
    prompt: >-
      Type the expected squared error of a forecast for a new sale, using the forecast's `Bias`, its
      variance `Var` and the noise's standard deviation `sigma`.
    asks: E[(y_0 - f_hat(x_0))^2]
    answer: sigma^2 + Bias^2 + Var
    slips:
      - wrong: Bias^2 + Var
        says: You left out the noise. That is the error of an estimator; a new sale adds `sigma^2`.
      - wrong: sigma^2 + Bias + Var
        says: You forgot to square the bias.
      - wrong: sigma^2 + Bias^2 + Var^2
        says: You squared the variance, which is already in squared units.
      - wrong: sigma + Bias^2 + Var
        says: You used the noise's standard deviation. Every term is in squared units.
      - wrong: sigma^2 + Bias^2 - Var
        says: You subtracted the variance. An unsteady forecast adds to the error.
      - wrong: sigma^2 + Var
        says: You dropped the bias, which is zero only for a method that is right on average.
      - wrong: sigma^2 + Bias^2
        says: You dropped the variance that comes from the training sample.
    problem:
      story: >-
        Over many training samples, a model's forecast for one house has a bias of {Bias} thousand
        dollars and variance {Var}. The noise in a sale has variance {sigma^2}. Find the expected
        squared error.
      givens:
        sigma^2: one of 16, 25, 36, 49, 64
        Bias: one of -6, -5, -4, -3, 3, 4, 5, 6
        Var: 5..30 step 5

questions:
  - ask: Which parts of the expected prediction error does more training data reduce?
    answer: >-
      Chiefly the variance. A model of the wrong shape keeps its bias, and the noise in the next
      sale is untouched.
  - ask: Can a biased model predict better than an unbiased one?
    answer: >-
      Yes, when it saves more variance than it adds in squared bias. Ridge with a small enough
      penalty always does, compared with least squares on a correct linear model.

model: {extends: forecast}
