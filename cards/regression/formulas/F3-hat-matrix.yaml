id: F3
title: The hat matrix, leverage and orthogonality
prerequisites: [F2]
proved_by: [C2, C7]

statement: >-
  Fitting is a projection. `H` drops the prices onto the space spanned by the columns of `X`, and
  the residuals stand at right angles to that space. The diagonal of `H` shares out `p` units of
  leverage among the houses.
display:
  - H = X (X'X)^-1 X'
  - sum_i h_ii = tr(H) = p
  - X'e = 0

key_move: Write `y_hat = X w_hat` and put in the weights. Everything in front of `y` is `H`.
slip: >-
  Taking the trace to be `n` because `H` is `n` by `n`. A projection's trace counts the dimensions
  that it keeps.

symbols:
  x_1: the number of bedrooms in the first house
  x_2: the number of bedrooms in the second house
  x_3: the number of bedrooms in the third house
  e_1: the first house's residual
  e_2: the second house's residual

parts:
  - name: hat
    prompt: Type the matrix that turns sale prices into fitted prices, using `X`.
    asks: H
    answer: X (X'X)^-1 X'
    slips:
      - wrong: (X'X)^-1 X'
        says: You stopped at the weights. A leading `X` turns them into fitted prices.
      - wrong: X' (X'X)^-1 X
        says: You swapped the outer transposes. `H` is `n` by `n`, so it starts with `X`.
      - wrong: X (X X')^-1 X'
        says: You inverted `X X'`. The middle is the `p` by `p` matrix `X'X`.
      - wrong: X (X'X) X'
        says: You forgot to invert the middle.
      - wrong: X (X'X)^-1 X'y
        says: You included `y`, which gives the fitted prices themselves.
      - wrong: I - X (X'X)^-1 X'
        says: You wrote the residual maker `M`.
      - wrong: X X'
        says: You dropped the middle. That works only when `X'X = I`.
      - wrong: X (X'X)^-1
        says: You dropped the final `X'`.
    problem:
      story: >-
        Price is modelled as proportional to the number of rooms, with no intercept. `X` holds the
        rooms of two houses. Find the 2 by 2 hat matrix.
      givens:
        X: "[[1..12], [1..12]]"

  - name: trace
    prompt: >-
      Type what the leverages of all the houses add up to, using the counts `n` and `p` as needed.
    asks: sum_i h_ii
    answer: p
    restates: [X]
    slips:
      - wrong: n
        says: You counted the rows of `H`. Its trace is its rank, the number of weights.
      - wrong: n - p
        says: You gave the trace of the residual maker `M`.
      - wrong: 1
        says: >-
          You made the leverages sum to 1. It is each row of `H` that does so, given an intercept.
      - wrong: p/n
        says: You gave the mean leverage, not the total.
      - wrong: p - 1
        says: You left out the intercept. It is a column of `X`, and `p` counts it.
      - wrong: p + 1
        says: You counted the intercept twice. It is already in `p`.
    problem:
      story: >-
        Five houses have the feature table `X`, whose columns are independent. What do their five
        leverages add up to?
      givens:
        X: one of [[1, 1..2], [1, 2..4], [1, 3..5], [1, 1..6], [1, 4..6]], [[1, 1..2, 0], [1, 2..4, 1], [1, 3..5, 0], [1, 1..6, 1], [1, 4..6, 1..2]], [[1, 1..2, 0, 1], [1, 2..4, 1, 0], [1, 3..5, 0, 0], [1, 1..6, 1, 1], [1, 4..6, 2, 0..1]]
      let:
        n: rows(X)
        p: cols(X)
      require:
        - det(X'X) > 0
      count: true

  - name: orthogonality
    prompt: >-
      After a least-squares fit, each column of `X` is multiplied into the residuals `e`. Type the
      result, as simply as you can.
    asks: X'e
    answer: 0
    restates: [X]
    slips:
      - wrong: X'y
        says: You used the prices. The fit has already taken `X'X w_hat` away from that.
      - wrong: X'X w_hat
        says: You gave the fitted part, `X'y_hat`. The normal equation says that it cancels `X'y`.
      - wrong: I
        says: You wrote the identity. `X'e` is a column, and right angles give products of zero.
      - wrong: 1
        says: You wrote 1. Vectors at right angles have a product of zero.
      - wrong: e
        says: You kept the residuals. None of `e` lies along any column of `X`.
    problem:
      story: >-
        A line with an intercept is fitted to three houses with {x_1}, {x_2} and {x_3} bedrooms. The
        first has residual {e_1}. Use `X'e = 0` to find the residual of the second.
      givens:
        x_1: 1..2
        x_2: x_1 + (1..2)
        x_3: x_2 + (1..2)
        e_1: 2..24 step 2
      asks: e_2
      value: "-e_1 (x_3 - x_1)/(x_3 - x_2)"
      slips:
        - wrong: "-e_1/2"
          says: >-
            You only made the residuals sum to zero. Weighted by bedrooms, they must sum to zero
            too.
        - wrong: e_1 (x_3 - x_1)/(x_3 - x_2)
          says: You lost a sign. If the ends sit above the line, the middle sits below it.

questions:
  - ask: Can you find a house's leverage before it sells?
    answer: >-
      Yes. `H` is built from `X` alone. Leverage measures how unusual the features are, and its mean
      is `p/n` whatever the prices.
  - ask: >-
      Your residuals are uncorrelated with every feature. Does that show that the features are
      exogenous?
    answer: >-
      No. Least squares forces `X'e = 0` in every sample, however wrong the model. Exogeneity is a
      claim about the noise, which you never see.

model: {extends: residuals, synonyms: {w: w_hat, beta: w_hat}}
