title: Intersection over union
difficulty: easy
topic: Computer Vision
collection: Computer Vision
order: 1706
related: [non-maximum-suppression]
statement: |
  A box is a row `[x1, y1, x2, y2]`, with `x1 <= x2` and `y1 <= y2`. Coordinates are continuous, so
  its area is $(x_2 - x_1)(y_2 - y_1)$, with no 1 added. The intersection over union (IoU) of two
  boxes is the area that both cover, divided by the area that at least one covers. If that second
  area is 0, the IoU is 0.

  Return the matrix of shape $(n, m)$ whose entry $(i, j)$ is the IoU of `a[i]` and `b[j]`.
constraints:
  - '`a` and `b` are NumPy arrays of shapes $(n, 4)$ and $(m, 4)$, with $n$ and $m$ from 1 to 5.'
  - 'Either may hold integers or floats, none larger than $10^6$ in magnitude.'
  - 'A box may be tiny, or have no area at all. Each side is 0, or at least $10^{-10}$ long.'
function: box_iou
parameters:
  a: ndarray
  b: ndarray
forbid: [torchvision, shapely]
loops: false
starter: |
  import numpy as np


  def box_iou(a, b):
      """Return the IoU of each box of a with each box of b."""
      ...
teaching:
  background: |
    IoU says how well two boxes agree, from 0 for no overlap to 1 for the same box. It does not
    depend on their scale, so detectors use it for matching, for removing duplicates and for
    scoring.
  approach: |
    The intersection of two boxes is a box. It starts at the larger of the starts and ends at the
    smaller of the ends. Broadcasting finds it for all pairs at once.
  steps: |
    1. Give `a` a new axis, so that it broadcasts against `b`.
    2. Find the intersection's width and height, and clamp each at 0.
    3. Take the union as the two areas less the intersection.
    4. Divide wherever the union is positive.
  pitfalls: |
    - Two negative sides multiply to a positive area, so clamp before you multiply.
    - The sum of the areas counts the overlap twice.
    - An epsilon in the denominator spoils the answer for tiny boxes.
  complexity: |
    Time and memory are $O(nm)$.
ruled_out:
  tiny: A side is 0 or at least 1e-10 long, and a case reaches that bound.
generate: {cases: 15}
examples:
  - input: {a: [[0, 0, 2, 2]], b: [[1, 1, 3, 3], [0, 0, 2, 2], [2, 0, 4, 2]]}
    output: [[0.1429, 1.0, 0.0]]
    reasoning: |
      The first pair shares an area of 1, out of $4 + 4 - 1 = 7$. The second pair is the same box
      twice. The third pair only touches.
hidden:
  - label: boxes with no area
    input: {a: [[1, 1, 1, 1], [0, 0, 0, 3]], b: [[1, 1, 1, 1], [0, 0, 2, 2], [0, 1, 3, 1]]}
    output: [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]
  - label: boxes apart on both axes
    input: {a: [[0, 0, 2, 3]], b: [[3, 4, 6, 6], [-4, -5, -1, -1]]}
    output: [[0.0, 0.0]]
  - label: tiny boxes
    input: {a: [[0.0, 0.0, 0.00002, 0.00002]], b: [[0.00001, 0.0, 0.00003, 0.00002]]}
    output: [[0.3333333333]]
  - label: one box inside another, with large areas
    input: {a: [[-900000, -900000, 900000, 900000]], b: [[0, 0, 800000, 700000]]}
    output: [[0.1728395062]]
  - label: only a has fractions
    input:
      a: [[-0.89, -1.35, 0.83, 0.06]]
      b: [[-1, 1, 1, 1]]
    output: [[0.0]]
  - label: only b has fractions
    input:
      a: [[-1, -1, 4, -1], [-1, 0, 1, 0]]
      b: [[-1.99, 0.53, 2.63, 5.08], [-1.69, 0.75, -1.48, 3.21], [-1.4, 0.59, 3.08, 3.56]]
    output: [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]
  - label: integers in every array
    input:
      a: [[-2, -2, 0, -1], [1, -2, 1, -1], [-1, 1, 0, 3]]
      b: [[1, 2, 5, 5]]
    output: [[0.0], [0.0], [0.0]]
  - label: the smallest boxes allowed
    input: {a: [[0.0, 0.0, 2e-10, 1e-10]], b: [[1e-10, 0.0, 3e-10, 1e-10], [0.0, 0.0, 2e-10, 1e-10]]}
    output: [[0.3333333333, 1.0]]
  - label: 'boxes around the origin'
    input:
      a: [[-2, 1, 1, 3], [-1, 0, 4, 2], [0, 1, 5, 3]]
      b: [[2, 2, 2, 2], [0, 2, 2, 3], [0, -2, 1, 1], [0, -1, 1, 0], [0, -1, 0, 4]]
    output: [[0.0, 0.1428571429, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0833333333, 0.0, 0.0], [0.0, 0.2, 0.0, 0.0, 0.0]]
    generated: true
  - label: 'boxes around the origin'
    input:
      a: [[-1, -1, 4, 4]]
      b: [[-1.15, -1.86, 2.94, 4.14], [0.55, 1.21, 5.72, 4.27], [-0.51, 1.74, 2.5, 7.15], [1.48, -0.54, 7.08, 4.9], [-0.31, 1.54, 0.68, 2.6]]
    output: [[0.6601876676, 0.3085620314, 0.1972826008, 0.2598811536, 0.041976]]
    generated: true
  - label: 'boxes around the origin'
    input: {a: [[2, 0, 5, 4], [2, 0, 5, 1], [1, 0, 4, 3]], b: [[1, 1, 4, 6], [1, -2, 5, 2]]}
    output: [[0.2857142857, 0.2727272727], [0.0, 0.1875], [0.3333333333, 0.3157894737]]
    generated: true
  - label: 'boxes around the origin'
    input: {a: [[0.88, -0.08, 1.43, 0.03]], b: [[-1.11, 0.15, 0.55, 1.18]]}
    output: [[0.0]]
    generated: true
  - label: 'far from the origin'
    input:
      a: [[900001.18, 900001.77, 900005.62, 900007.3], [899998.12, 899999.86, 900003.78, 900003.76], [900001.6, 899998.45, 900004.42, 899999.93]]
      b: [[899999, 900001, 900001, 900002], [900001, 900000, 900006, 900000], [900000, 900000, 900001, 900006], [899998, 900001, 900004, 900002], [899999, 899999, 900000, 900005]]
    output: [[0.0, 0.0, 0.0, 0.0216889709, 0.0], [0.0906043309, 0.0, 0.1546434153, 0.252520746, 0.1613303549], [0.0, 0.0, 0.0, 0.0, 0.0]]
    generated: true
  - label: 'far from the origin'
    input:
      a: [[900001, 899998, 900002, 900002], [900002, 900001, 900004, 900001], [900000, 899999, 900005, 900004], [900000, 899998, 900004, 900003]]
      b: [[900000.74, 900001.38, 900002.76, 900001.94], [900001.2, 900001.22, 900003.87, 900001.78], [899998.79, 900000.54, 900000.54, 900006.25], [900000.35, 899998.8, 900004.29, 900000.97], [900001.73, 900001.64, 900004.82, 900005.51]]
    output: [[0.1225061253, 0.0887620859, 0.0, 0.2090599048, 0.0061282004], [0.0, 0.0, 0.0, 0.0, 0.0], [0.045248, 0.059808, 0.0564060608, 0.3009849542, 0.2458175885], [0.05656, 0.07476, 0.0463436843, 0.3839441959, 0.1069304599]]
    generated: true
  - label: 'negative coordinates'
    input:
      a: [[-19, -22, -16, -20], [-22, -20, -22, -17], [-22, -22, -19, -17], [-22, -21, -18, -15]]
      b: [[-18.09, -21.81, -12.94, -20.08]]
    output: [[0.3201491084], [0.0], [0.0], [0.002522337]]
    generated: true
  - label: 'boxes around the origin'
    input:
      a: [[-1.49, 0.82, -0.98, 2.3], [2.0, -1.16, 5.85, 1.59], [-0.19, -0.02, 0.97, 4.96], [-1.64, -1.06, -1.52, 0.54]]
      b: [[1.61, -0.48, 2.29, 1.07], [1.97, -1.75, 5.69, 0.52], [0.64, -0.65, 4.79, 2.34], [0.6, 1.61, 4.09, 2.46]]
    output: [[0.0, 0.0, 0.0, 0.0], [0.0401626162, 0.4830783857, 0.3731906559, 0.0], [0.0, 0.0, 0.0447419068, 0.0373125475], [0.0, 0.0, 0.0, 0.0]]
    generated: true
  - label: 'negative coordinates'
    input:
      a: [[-21.45, -18.53, -21.41, -15.52], [-18.41, -21.68, -15.08, -17.98], [-21.84, -20.48, -17.62, -17.77]]
      b: [[-21.33, -21.79, -20.53, -16.56], [-18.04, -21.75, -13.91, -17.01]]
    output: [[0.0, 0.0], [0.0, 0.522888299], [0.1611632298, 0.038099765]]
    generated: true
  - label: 'far from the origin'
    input:
      a: [[900000, 899998, 900003, 900001], [899999, 900001, 899999, 900004], [899998, 900002, 900003, 900004], [900000, 899999, 900002, 900001]]
      b: [[899998.7, 899999.21, 900000.87, 900001.95], [900001.44, 899998.96, 900004.08, 900001.21], [900000.33, 899998.94, 900001.5, 900004.4], [900000.15, 900001.09, 900001.59, 900005.09]]
    output: [[0.1163162416, 0.2706674832, 0.1857142857, 0.0], [0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.1665693826, 0.2236024845], [0.1856470168, 0.126984127, 0.2907482418, 0.0]]
    generated: true
  - label: 'negative coordinates'
    input:
      a: [[-19.97, -19.65, -18.86, -16.58], [-19.48, -18.83, -18.92, -17.01], [-21.64, -18.76, -17.48, -18.51], [-18.07, -18.14, -14.15, -14.45]]
      b: [[-22, -20, -22, -19], [-21, -22, -18, -19], [-19, -20, -15, -17], [-19, -20, -18, -14], [-18, -19, -14, -17]]
    output: [[0.0, 0.0617394876, 0.0246729668, 0.0478731106, 0.0], [0.0, 0.0, 0.0113099677, 0.0211824953, 0.0], [0.0, 0.0, 0.0300157978, 0.0368188513, 0.0145903479], [0.0, 0.0, 0.1523971261, 0.0127830154, 0.2428108299]]
    generated: true
  - label: 'negative coordinates'
    input:
      a: [[-19.33, -21.43, -19.27, -19.18], [-20.9, -18.76, -16.76, -15.15], [-19.77, -19.35, -18.9, -16.71], [-21.35, -18.38, -21.0, -13.46], [-21.7, -19.25, -19.68, -16.82]]
      b: [[-18, -19, -14, -17]]
    output: [[0.0], [0.1051100515], [0.0], [0.0], [0.0]]
    generated: true
  - label: 'negative coordinates'
    input:
      a: [[-19.39, -19.34, -14.18, -15.49], [-21.25, -21.72, -16.18, -17.25]]
      b: [[-21, -19, -16, -13], [-19, -22, -14, -16], [-21, -20, -18, -19], [-18, -21, -17, -15]]
    output: [[0.3118193063, 0.4740560135, 0.0209245591, 0.173357048], [0.1907167195, 0.3146826437, 0.1323749388, 0.1505244271]]
    generated: true
  - label: 'boxes around the origin'
    input:
      a: [[1, -1, 1, 2], [0, 1, 2, 7], [-1, 1, 1, 6]]
      b: [[-1.4, 0.21, 2.58, 1.2], [0.61, -1.51, 2.63, -1.01], [-1.18, 1.91, 1.24, 7.85], [-0.25, 0.43, 4.99, 4.55], [-1.55, 0.36, 2.25, 1.44]]
    output: [[0.0, 0.0, 0.0, 0.0, 0.0], [0.0257396945, 0.0, 0.3145859085, 0.2680378122, 0.0578034682], [0.0295416611, 0.0, 0.5051004026, 0.1634360049, 0.0665456745]]
    generated: true
  - label: 'boxes around the origin'
    input:
      a: [[1, -1, 7, -1], [2, 1, 7, 7], [-1, -1, 3, 1], [-1, -1, 4, 4], [1, -1, 7, 2]]
      b: [[0, 0, 0, 3], [-1, 0, 5, 4], [0, 1, 6, 4], [2, -2, 3, -1], [2, 1, 6, 2]]
    output: [[0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.2, 0.3333333333, 0.0, 0.1333333333], [0.0, 0.1428571429, 0.0, 0.0, 0.0], [0.0, 0.6896551724, 0.3870967742, 0.0, 0.0740740741], [0.0, 0.2352941176, 0.1612903226, 0.0, 0.2222222222]]
    generated: true
