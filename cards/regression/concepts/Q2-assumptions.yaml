id: Q2
title: The assumptions, tier by tier
prerequisites: [Q1]

statement: >-
  Each tier of assumptions buys one thing. A linear model, full rank and exogenous noise buy unique,
  unbiased weights. Add uncorrelated noise of equal variance, and you get the usual standard errors
  and Gauss-Markov. Add normality, and the t and F tests are exact in small samples.
display:
  - "unbiased: y = X beta + eps, E[eps | X] = 0"
  - "usual standard errors: Var(eps | X) = sigma^2 I"
  - "exact tests: given X, eps ~ N(0, sigma^2 I)"

key_move: >-
  Climb in order: the noise's mean, then its variance, then its shape. A failure spoils only its own
  tier and those above.
slip: Reciting one flat list, as though unequal variances or non-normal noise biased the weights.

symbols:
  N: the normal distribution, given by its mean and its covariance

questions:
  - ask: List the assumptions of linear regression by what each one buys.
    answer: >-
      Linearity in the weights, full column rank and `E[eps | X] = 0` give unique, unbiased weights.
      Uncorrelated noise of equal variance then gives the usual standard errors, and makes least
      squares the best linear unbiased estimator. Normality then makes t and F tests exact.
  - ask: Expensive houses have noisier prices. What breaks, and what do you do?
    answer: >-
      The weights stay unbiased, but the usual standard errors are wrong and least squares may be
      inefficient. Use robust standard errors, which do not need equal variances, or reweight.
  - ask: What do you need normal noise for in a regression?
    answer: >-
      For exact tests and intervals in small samples, and for the usual prediction interval at any
      size. You do not need it for unbiasedness or for Gauss-Markov.
  - ask: What does exogeneity rule out?
    answer: >-
      Anything that lets the features predict the noise: omitted confounders, measurement error in a
      feature, a price that feeds back into a feature, and lagged outcomes.
  - ask: What is lost if one feature is an exact combination of the others?
    answer: >-
      Uniqueness. `X'X` has no inverse, and many sets of weights fit equally well. The fitted prices
      still exist, and are the same for them all.
