id: Q5
title: Collinearity
prerequisites: [F21, Q3]

statement: >-
  When area and rooms rise together, the data pin down their joint effect but hardly how to share
  it. `X'X` is close to singular, and each weight's standard error grows by `sqrt(VIF_j)`. The
  intervals are wide but valid, and forecasts for similar houses barely suffer.
display:
  - VIF_j = 1/(1 - R_j^2)
  - c = sqrt(VIF_j)

key_move: >-
  Picture a table top balanced on a single row of legs. It is steady along the row, and free to tip
  across it.
slip: >-
  Saying that collinearity biases the weights or invalidates their intervals. It only makes them
  imprecise.

symbols:
  c: the factor by which the overlap multiplies a weight's standard error

questions:
  - ask: What does collinearity harm, and what does it leave alone?
    answer: >-
      It inflates the variances of the overlapping weights, so their sizes and signs swing between
      samples. They stay unbiased and their intervals stay valid. Forecasts are fine as long as new
      houses show the same overlap.
  - ask: How do you detect collinearity?
    answer: >-
      Regress each feature on the others, and compute `1/(1 - R_j^2)`; above 5 or 10 is the
      customary warning. Another sign is a group of features that matters jointly while none does
      alone.
  - ask: What can you do about collinear features?
    answer: >-
      Nothing, if you only want forecasts. Otherwise drop or merge the duplicates, use principal
      components, shrink with ridge, or find houses that break the pattern. Dropping one changes
      what the other's weight means.
  - ask: >-
      Regressing area on rooms gives `R_j^2 = 0.9`. What does that do to the standard errors in a
      price model with both?
    answer: >-
      The variance inflation factor is 10, so each is `sqrt(10)`, about 3.16, times what
      uncorrelated features would give.

problems:
  - name: inflation
    story: >-
      Regressing floor area on the number of rooms gives `R_j^2 = {R_j^2}`. In a price model with
      both, how many times larger is each standard error than it would be with uncorrelated
      features?
    givens:
      R_j^2: 0.35..0.98 step 0.005
    let:
      VIF_j: 1/(1 - R_j^2)
    asks: c
    value: sqrt(VIF_j)
    slips:
      - wrong: 1/(1 - R_j^2)
        says: You gave the factor for the variance. A standard error takes its root.
      - wrong: sqrt(1 - R_j^2)
        says: You have it upside down. Overlap makes standard errors larger.
