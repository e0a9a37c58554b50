id: Q4
title: Log targets
prerequisites: [Q3]

statement: >-
  Model the log of price, and effects multiply. One more unit of a feature scales the typical price,
  its geometric mean, by `exp(beta_j)`. For a small weight, that is a change of about `100 beta_j`
  per cent.
display:
  - log(y) = X beta + eps
  - g = 100 (exp(beta_j) - 1) ~= 100 beta_j

key_move: >-
  Adding to a log is multiplying the price. Exponentiate first, and only then talk in percentages.
slip: >-
  Reading a large weight directly as a percentage. A weight of 0.7 doubles the price; it does not
  add 70%.

symbols:
  beta_j: the weight on feature `j` in the model of log price
  g: the percentage by which one more unit of that feature raises the typical price
  y_1: the typical price before the change, in thousands of dollars
  y_2: the typical price after it
  d: how many units the feature rises by

questions:
  - ask: >-
      In a model of log price, a garage has weight 0.1 and a sea view 0.7. What does each do to the
      price?
    answer: >-
      The garage multiplies it by `exp(0.1)`, adding 10.5%, so the shortcut of 10% is close. The
      view multiplies it by `exp(0.7)`, adding 101%, and the shortcut fails.
  - ask: You exponentiate a forecast of log price. Is that the mean price?
    answer: >-
      No. It estimates the geometric mean, which is lower. With normal noise of variance `sigma^2`
      on the log scale, multiply by `exp(sigma^2/2)` to get the mean.
  - ask: In a model of log price, does `exp(beta_j)` always scale the mean price?
    answer: >-
      No, it scales the geometric mean. The arithmetic mean follows if the noise is distributed
      alike at every value of the feature. If the feature also widens the spread, the mean rises by
      more.

problems:
  - name: percent
    story: >-
      In a model of log price, a waterfront plot has weight {beta_j}. By what percentage does it
      raise the typical price?
    givens:
      beta_j: 0.15..1.2 step 0.005
    asks: g
    value: 100 (exp(beta_j) - 1)
    slips:
      - wrong: 100 beta_j
        says: You used the shortcut, which is close only for small weights.
      - wrong: 100 exp(beta_j)
        says: You gave the new price as a percentage of the old. Take away 100.

  - name: compound
    story: >-
      In a model of log price, each room has weight {beta_j}. A kind of house typically sells for
      {y_1} thousand dollars. What is the typical price with {d} more rooms?
    givens:
      beta_j: 0.15..0.3 step 0.05
      d: 2..3
      y_1: 200..600 step 20
    asks: y_2
    value: y_1 exp(d beta_j)
    slips:
      - wrong: y_1 (1 + d beta_j)
        says: You added the percentages. They compound.
      - wrong: y_1 exp(beta_j)
        says: You counted only one room.
