title: Near-duplicates by MinHash
difficulty: hard
topic: Retrieval
collection: Retrieval and Ranking
order: 1906
related: [tf-idf, bm25]
statement: |
  Find documents that are nearly the same, without comparing their texts.

  1. Split each document into words at runs of whitespace, keeping their case. A shingle is `size`
     consecutive words, joined by single spaces. A document with fewer than `size` words has one
     shingle, made of all its words.
  2. Turn each shingle into the integer `x = zlib.crc32(shingle.encode())`.
  3. Each pair `[a, b]` in `hashes` defines the function $(ax + b) \bmod p$, with $p = 2^{61} - 1$.
     A document's signature lists, for each function in turn, its smallest value over the document's
     shingles. This arithmetic must be exact, and $ax$ may not fit in 64 bits.
  4. Cut each signature into bands of `rows` consecutive entries. Two documents are candidates if,
     in at least one band, they agree on every entry.
  5. The similarity of two candidates is the fraction of all the positions at which their signatures
     agree.

  Return the tuple `(signatures, pairs)`. `signatures` has a list of integers for each document.
  `pairs` has one `(i, j, similarity)` for each pair of candidates, where $i < j$ are their indices,
  counted from 0. Sort it by $i$, and then by $j$. It may be empty.
constraints:
  - There are 1 to 10 documents, each with 1 to 10 words.
  - '`size` is from 1 to 3.'
  - '`hashes` has 1 to 6 pairs of integers, with $1 \le a < p$ and $0 \le b < p$. Their number is a multiple of `rows`.'
function: near_duplicates
parameters:
  documents: list
  size: int
  hashes: list
  rows: int
forbid: [datasketch]
starter: |
  import zlib


  def near_duplicates(documents, size, hashes, rows):
      """Return the signatures, and the sorted (i, j, similarity) of each candidate pair."""
      ...
teaching:
  background: |
    Under a random hash, each shingle of two documents is equally likely to have the smallest value.
    So their minima agree with a probability equal to their Jaccard similarity $s$. With $m$ bands
    of $r$ rows, they become candidates with probability $1 - (1 - s^r)^m$, which rises sharply with
    $s$.
  approach: |
    Use each band, together with its position, as a key in a dict. Documents that share a key are
    candidates, so unrelated pairs are never looked at.
  steps: |
    1. Hash the shingles, and take the minimum of each function.
    2. Put each document in one bucket for each band.
    3. Collect the pairs within each bucket in a set.
    4. Sort them, and compare their whole signatures.
  pitfalls: |
    - NumPy's integers overflow silently, while Python's do not.
    - A document of $w$ words has $w - k + 1$ shingles of size $k$.
    - A pair can meet in several bands, but is reported once.
  complexity: |
    Signatures take $O(Th)$ time for $T$ shingles and $h$ functions. The rest grows with the number
    of documents and of candidate pairs.
generate: {cases: 12}
examples:
  - input:
      documents: ["a b", "b c", "a"]
      size: 1
      hashes: [[1, 0], [2305843009213693950, 4000000000]]
      rows: 1
    output: [[[1908338681, 95644093], [112844655, 2091661319], [3904355907, 95644093]], [[0, 2, 0.5]]]
    reasoning: |
      The checksums of `a`, `b` and `c` are 3904355907, 1908338681 and 112844655. The first function
      leaves them as they are. The second has $a = p - 1$, so it subtracts them from 4000000000.
      Only documents 0 and 2 agree anywhere: both get their second entry from `a`.
hidden:
  - label: a single document
    input: {documents: ["one two three"], size: 2, hashes: [[3, 7]], rows: 1}
    output: [[[1177688203]], []]
  - label: documents shorter than a shingle
    input:
      documents: ["to be", "to be", "to", "be to"]
      size: 3
      hashes: [[5, 1], [1234567890123456789, 9]]
      rows: 2
    output: [[[21090647466, 2250084792752349706], [21090647466, 2250084792752349706], [18080013781, 1633412510216530071], [11344059971, 1670809533564264605]], [[0, 1, 1.0]]]
  - label: differences of whitespace and of case
    input:
      documents: [" big  red\tfox\n", "big red fox", "Big red fox"]
      size: 3
      hashes: [[987654321987654321, 5], [11, 0]]
      rows: 1
    output: [[[608694827020345741, 26591080296], [608694827020345741, 26591080296], [543233120157259183, 4160045637]], [[0, 1, 1.0]]]
  - label: letters outside ASCII
    input:
      documents: ["café naïve", "naïve café"]
      size: 1
      hashes: [[2305843009213693950, 2305843009213693950]]
      rows: 1
    output: [[[2305843005639130776], [2305843005639130776]], [[0, 1, 1.0]]]
  - label: agreement that straddles two bands
    input:
      documents: ["a b", "a c"]
      size: 1
      hashes: [[1, 0], [2305843009213693950, 4000000000], [2305843009213693949, 8000000000], [2, 0]]
      rows: 2
    output: [[[1908338681, 95644093, 191288186, 3816677362], [112844655, 95644093, 191288186, 225689310]], []]
  - label: agreement in one whole band
    input:
      documents: ["a b", "a c"]
      size: 1
      hashes: [[1, 0], [2, 0], [2305843009213693950, 4000000000], [2305843009213693949, 8000000000]]
      rows: 2
    output: [[[1908338681, 3816677362, 95644093, 191288186], [112844655, 225689310, 95644093, 191288186]], [[0, 1, 0.5]]]
  - label: equal values in different bands
    input: {documents: ["b", "c"], size: 1, hashes: [[1, 0], [1, 1795494026]], rows: 1}
    output: [[[1908338681, 3703832707], [112844655, 1908338681]], []]
  - label: many documents in interleaved groups
    input: {documents: [x, y, z, y, x, w, z, v, y, x], size: 1, hashes: [[7, 3]], rows: 1}
    output: [[[16542637464], [29578103446], [11605722572], [29578103446], [16542637464], [3333770625], [11605722572], [12612116639], [29578103446], [16542637464]], [[0, 4, 1.0], [0, 9, 1.0], [1, 3, 1.0], [1, 8, 1.0], [2, 6, 1.0], [3, 8, 1.0], [4, 9, 1.0]]]
  - label: a value that is repeated within a signature
    input:
      documents: ["a b", "b c", "b"]
      size: 1
      hashes: [[1, 0], [2305843009213693950, 4000000000], [1, 0]]
      rows: 1
    output: [[[1908338681, 95644093, 1908338681], [112844655, 2091661319, 112844655], [1908338681, 2091661319, 1908338681]], [[0, 2, 0.6666666667], [1, 2, 0.3333333333]]]
  - label: 'edited copies of a text, in two bands'
    input:
      documents: ['cat on ran', 'sat on cat', 'cat the cat', 'cat on the']
      size: 3
      hashes: [[1848885730700876031, 234], [2179645825940313282, 104], [731942910207193914, 31], [58674162506852068, 665]]
      rows: 2
    output: [[[1437079500823316372, 91405729716016781, 2160582497067283842, 1212624428654583911], [1870144834345940237, 178856671575459551, 1025643973039884680, 1197409677302543744], [543789032633893074, 455616619269987434, 1138861302309695733, 1867923345506448189], [768889408147347234, 2183541123102886676, 1663827338380351400, 1279722179951907896]], []]
    generated: true
  - label: 'edited copies of a text, in one band'
    input:
      documents: ['dog']
      size: 3
      hashes: [[82398013877083090, 595], [365206019907135094, 441]]
      rows: 2
    output: [[[123156851139233421, 1059778894131789826]], []]
    generated: true
  - label: 'edited copies of a text, in two bands'
    input:
      documents: ['dog on ran cat']
      size: 1
      hashes: [[1928748791368598454, 562], [915729979226081457, 654]]
      rows: 1
    output: [[[123092059215699505, 445283030574613971]], []]
    generated: true
  - label: 'edited copies of a text, in two bands'
    input:
      documents: ['on cat mat ran', 'on cat mat ran']
      size: 1
      hashes: [[2116660220559464807, 296], [2282841822104023552, 783]]
      rows: 1
    output: [[[57758227525367367, 71737375289435529], [57758227525367367, 71737375289435529]], [[0, 1, 1.0]]]
    generated: true
  - label: 'edited copies of a text, in one band'
    input:
      documents: ['on a the ran sat the dog cat a cat', 'on a the ran sat the dog cat a ran']
      size: 2
      hashes: [[644442471375083117, 186]]
      rows: 1
    output: [[[274462254594277116], [274462254594277116]], [[0, 1, 1.0]]]
    generated: true
  - label: 'edited copies of a text, in two bands'
    input:
      documents: ['cat ran on the the dog sat a a the', 'cat ran on cat the dog ran a a on', 'cat a on the the dog cat a a the']
      size: 1
      hashes: [[577582940520065358, 455], [216242823150328820, 773], [1615813027414226488, 650], [671423586445137173, 99]]
      rows: 2
    output: [[[219181144908366015, 392145757507249073, 444722579897740058, 500015317752981073], [219181144908366015, 392145757507249073, 444722579897740058, 500015317752981073], [1261284574004916646, 392145757507249073, 444722579897740058, 824938951835936014]], [[0, 1, 1.0]]]
    generated: true
  - label: 'edited copies of a text, in one band'
    input:
      documents: ['sat mat the cat cat a']
      size: 3
      hashes: [[209169972115281701, 564], [136299543421340199, 846]]
      rows: 2
    output: [[[756201345715874881, 219050558140575054]], []]
    generated: true
  - label: 'edited copies of a text, in one band'
    input: {documents: ['a mat dog sat'], size: 1, hashes: [[2303833565003972625, 518]], rows: 1}
    output: [[[925640088217105844]], []]
    generated: true
  - label: 'edited copies of a text, in one band'
    input:
      documents: ['a on dog dog the a the dog', 'a on mat dog the a ran cat', 'a on dog dog the a ran cat']
      size: 3
      hashes: [[2010061971060873532, 946]]
      rows: 1
    output: [[[1240466358824281629], [446000441325036809], [920047231995489631]], []]
    generated: true
  - label: 'edited copies of a text, in two bands'
    input:
      documents: ['the mat ran cat sat ran ran on dog the', 'a mat mat the sat ran ran on dog the', 'the mat ran the mat ran a on dog the', 'the mat ran the dog ran ran on dog the']
      size: 2
      hashes: [[1053605201116322571, 786], [2265290734857629229, 245], [1013758752994218656, 628], [102058062471228610, 596], [543380965746655752, 137], [2169803502952936891, 931]]
      rows: 3
    output: [[[107664943130086312, 7881685284606139, 168695555619410230, 277590388363857583, 121259708592927740, 603952217343351051], [44964592442259997, 7881685284606139, 168695555619410230, 252229314870996313, 142996716878608654, 830418448729870452], [107664943130086312, 7881685284606139, 1872317370636588, 277590388363857583, 695929515771123969, 603952217343351051], [81481633724474540, 7881685284606139, 168695555619410230, 277590388363857583, 400805087228366004, 576595723484823236]], []]
    generated: true
  - label: 'edited copies of a text, in one band'
    input:
      documents: ['ran ran sat dog ran dog cat ran', 'ran ran sat dog ran dog cat ran', 'ran ran ran dog ran dog the ran']
      size: 1
      hashes: [[1218364259875579345, 64], [82209711570468308, 194], [557882613049273232, 614]]
      rows: 3
    output: [[[14626692526760375, 69286079207866668, 52946820080502995], [14626692526760375, 69286079207866668, 52946820080502995], [14626692526760375, 231827598117822117, 52946820080502995]], [[0, 1, 1.0]]]
    generated: true
  - label: 'edited copies of a text, in one band'
    input:
      documents: ['sat a dog mat the a ran dog', 'on a dog mat the dog ran on', 'on a dog mat the a ran on', 'on a dog mat the a ran on']
      size: 1
      hashes: [[1184096177152957921, 703], [777068159843326992, 697], [1839776846734216495, 862]]
      rows: 3
    output: [[[36000376375894849, 1231417735469498617, 395552531641640769], [36000376375894849, 1231417735469498617, 62774968450448765], [36000376375894849, 1231417735469498617, 62774968450448765], [36000376375894849, 1231417735469498617, 62774968450448765]], [[1, 2, 1.0], [1, 3, 1.0], [2, 3, 1.0]]]
    generated: true
