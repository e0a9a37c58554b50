name: regression
title: Linear regression

# A formula comes a few items ahead of the card that proves it, so the proof has somewhere to land.
order: [
  # Fitting a line
  F1, Q1, T1, F2, C1, Q3, F4, C2, Q7, T4, C3, F3, Q6, C4,
  # How far to trust it
  Q2, T2, F5, C5, F22, Q4, F6, F7, C6, T3, F8, F21, C7,
  # Bias and prediction
  Q5, F11, F9, F17, C9, Q8, C12,
  # Research level
  F15, F12, C8, F16, C10, F18, C11, F19, C15, F20, F13, C13, F10, C14, F14, C16, C17,
]

# One running example: sale prices in thousands of dollars, explained by floor area and the like.
symbols:
  n: how many houses are in the sample
  p: how many weights are fitted; the intercept is one of them
  k: how many features there are besides the intercept, so `p = k + 1`
  x: a house's floor area
  x_i: the floor area of house `i`
  y: all the sale prices, as one column of length `n`
  y_i: what house `i` sold for, in thousands of dollars
  xbar: the mean floor area in the sample
  ybar: the mean sale price in the sample
  X: the `n` by `p` table of features, with a row for each house
  x_0: the features of a house that you have yet to price, as a column
  y_0: what that house will really sell for

  b: the intercept, which sets the height of the line
  w: trial weights, free to vary while you search for the best
  w_j: the trial weight on feature `j`
  w_hat: the weights that least squares picks from this sample
  w_hat_j: the least-squares weight on feature `j`
  w_hat_OLS: the ordinary least-squares weights, named in full to tell them from a rival
  beta: the weights that really generate prices, which no sample reveals exactly
  L: the loss, which scores trial weights by their summed squared errors
  y_hat: the prices that the fit gives the sample's own houses
  y_hat_i: the price that the fit gives house `i`
  y_hat_0: the price that the fit forecasts for the new house
  e: the residuals, `y - y_hat`; unlike the noise, you can see them
  e_i: how far above its fitted price house `i` sold

  eps: the noise, the part of each price that even the true weights leave unexplained
  eps_i: the noise in the price of house `i`, such as a bidding war or a rushed sale
  sigma: the standard deviation of the noise, in thousands of dollars
  sigma^2: the variance of the noise in one price
  s: the sample's estimate of `sigma`
  s^2: the sample's unbiased estimate of `sigma^2`
  Omega: the `n` by `n` covariance matrix of the noise; it need not be diagonal
  SE(w_hat_j): the standard error, an estimate of how far `w_hat_j` moves from sample to sample

  S_xx: the summed squares of the areas about their mean, `sum_i (x_i - xbar)^2`
  S_yy: the summed squares of the prices about their mean, `sum_i (y_i - ybar)^2`
  S_xy: the summed products of area and price about their means, `sum_i (x_i - xbar) (y_i - ybar)`
  s_x: the sample standard deviation of floor area
  s_y: the sample standard deviation of price
  r: the sample correlation of area with price
  TSS: the total sum of squares, your squared error if you priced every house at `ybar`
  ESS: the explained sum of squares, the spread of the fitted prices about `ybar`
  RSS: the residual sum of squares, the squared error that remains after the fit
  R^2: the fraction of `TSS` that the fit removes
  R^2_adj: adjusted `R^2`, which charges a degree of freedom for every weight
  R_j^2: the `R^2` that you get by predicting feature `j` from the remaining features
  VIF_j: the variance inflation factor, what overlap between features does to `Var(w_hat_j)`

  H: the hat matrix, which projects prices onto the columns of `X`, so `y_hat = H y`
  M: the residual maker `I - H`, which keeps what the columns of `X` cannot reach
  h_ii: the leverage of house `i`; raise its price by 1 and its fitted price rises by this much
  I: the identity, the matrix that changes nothing
  I_n: the identity with a row for each house
  I_p: the identity with a row for each weight
  pi: the circle constant, about 3.14

  E: the expectation, a long-run mean over fresh draws; whatever follows a bar is held fixed
  Var: the variance; of a vector, the matrix of all its variances and covariances
  Cov: the covariance, positive when two quantities tend to be high together
  tr: the trace, the total down a square matrix's diagonal
  plim: the value that an estimate closes in on as the sample grows without limit
