id: Q8
title: Prediction against inference
prerequisites: [Q2, Q5]

statement: >-
  To predict, you need tomorrow's houses to resemble today's. To explain, you need each weight to
  mean what you say, with honest error bars. Many faults that ruin the second job leave the first
  untouched.
display:
  - "prediction: y_hat_0 = x_0' w_hat"
  - "inference: w_hat_j +- t_{0.975, n - p} SE(w_hat_j)"

key_move: "Before you worry about an assumption, ask what the model is for: a price, or a reason."
slip: Taking accurate forecasts as evidence that the weights are causal.

symbols:
  t: a quantile of the t distribution, about 2 for a 95% interval

questions:
  - ask: Your price model omits a confounder. Can it still forecast well?
    answer: >-
      Yes, for houses from the same market: the included features stand in for the missing one. It
      fails when you intervene. Adding a pool does not bring the smart neighbourhood that pools
      usually come with.
  - ask: >-
      Which of collinearity, heteroscedasticity and confounding matter if you only want point
      forecasts for similar houses?
    answer: >-
      None of them matters much. Collinearity blurs single weights, heteroscedasticity spoils the
      usual error bars, and confounding spoils the causal reading. Overfitting, a wrong functional
      form and a changing market are what hurt forecasts.
  - ask: When does collinearity hurt a forecast?
    answer: >-
      When the new house breaks the pattern, like a huge loft with one room. Its price depends on
      how the credit is split between area and rooms, which the data never settled, so
      `x_0' (X'X)^-1 x_0` is large.
