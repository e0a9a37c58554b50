id: Q3
title: Reading a coefficient
prerequisites: [Q1]

statement: >-
  A weight compares houses that differ by one unit in its feature and agree in all the model's
  others. It is an adjusted comparison, so it changes when the other features do. Below, price is in
  thousands of dollars and area in square metres.
display:
  - y_hat = 50 + 0.9 x_1 + 5 x_2

key_move: Say it as a comparison, with units, and name what is held fixed.
slip: >-
  Reading a weight as the unadjusted slope, or as the effect of an intervention. It is the first
  only with uncorrelated features, and the second only with exogeneity.

symbols:
  y_hat: a home's fitted price, in thousands of dollars
  x_1: its floor area, in square metres
  x_2: its number of rooms
  w_1: the weight on area
  w_2: the weight on rooms
  d_1: how many more square metres one home has than another
  d_2: how many more rooms it has
  G: the gap between their fitted prices, in thousands of dollars

questions:
  - ask: >-
      Price, in thousands of dollars, is fitted as 50, plus 0.9 per square metre, plus 5 per room.
      What does the 0.9 mean?
    answer: >-
      Take two homes with equally many rooms, one a square metre larger. The model expects it to
      sell for 900 dollars more. That is an association, and not yet a return on building.
  - ask: >-
      A price model on area and rooms has an intercept of 50 thousand dollars. What does that mean?
    answer: >-
      Very little. It prices a home with no area and no rooms, far outside the data, and is there to
      set the line's height. Centre the features, and it becomes the price of the average home.
  - ask: You drop rooms from a price model, and the weight on area jumps. Why?
    answer: >-
      Larger homes have more rooms, so area now takes their credit as well. The weight has gone from
      an adjusted comparison to an unadjusted one. If the two features are close, the predictions
      are similar, though not the same.
  - ask: Can the weight on bedrooms be negative, when houses with more bedrooms cost more?
    answer: >-
      Yes. With area held fixed, another bedroom means smaller rooms, which buyers may dislike. The
      raw comparison lets area grow too.

problems:
  - name: price
    story: >-
      A model prices flats at {b} thousand dollars, plus {w_1} per square metre, plus {w_2} per
      room. Price a flat of {x_1} square metres with {x_2} rooms.
    givens:
      b: 30..70 step 10
      w_1: 0.7..1.2 step 0.1
      w_2: 4..8
      x_1: 50..120 step 10
      x_2: 2..5
    asks: y_hat
    value: b + w_1 x_1 + w_2 x_2
    slips:
      - wrong: w_1 x_1 + w_2 x_2
        says: You left out the intercept.
      - wrong: b + w_1 x_1
        says: You left out the rooms.

  - name: gap
    story: >-
      A model adds {w_1} thousand dollars per square metre and {w_2} per room. One flat has {d_1}
      more square metres than another, and {d_2} more rooms. How much dearer does the model make it,
      in thousands?
    givens:
      w_1: 0.7..1.2 step 0.1
      w_2: 4..8
      d_1: 20..50 step 10
      d_2: 2..3
    asks: G
    value: w_1 d_1 + w_2 d_2
    slips:
      - wrong: w_1 d_1
        says: You held the rooms fixed, but these flats differ in rooms too.
