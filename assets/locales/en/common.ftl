## Family

common-hashes-help = L, the length of a signature
common-trials = trials
common-trials-help = How many times the hashes are drawn afresh
family-label = family
family-help = The hash family; by default linear, or mixed with --data
family-permutation = permutation
family-linear = linear
family-mixed = mixed
family-fast = fast
family-cannot-permute = a corpus’s items are hashes, far too many to permute; take linear, mixed or fast
budget-permutations = the permutations
family-open-the-pane = open the pane to build its permutations
doing-shuffling = shuffling
budget-exceeded = { $what } would take { $bytes }, which is over the budget of { $budget }
doing-signing = signing

## Account

account-set-aside = Set aside: { $files }.
account-skipped-as = Skipped as { $reason }: { $files }.
account-several-paths = { $first } and { $more } more
account-standard-input = standard input
account-sample = the sample corpus
account-without-words = { $count } without words
account-skipped-count = { $count } { $reason }
account-none-skipped = { $documents }, median set { $median }, none skipped
account-some-skipped = { $documents }, median set { $median }, skipped { $skipped }
account-documents = { $count } { $count ->
        [one] document
       *[other] documents
    }
account-first-documents = first { $count } { $count ->
        [one] document
       *[other] documents
    }
account-documents-in-files = { $count } { $count ->
        [one] document
       *[other] documents
    } in { $files } files
account-first-documents-in-files = first { $count } { $count ->
        [one] document
       *[other] documents
    } in { $files } files
skip-broken = broken
skip-no-field = wholly without the field
skip-encoding = in another encoding
skip-unreadable = unreadable
skip-other-format = in another format
skip-companion = not data
skip-hidden = hidden
skip-binary = binary
skip-repeated = reached twice
skip-irregular = not a plain file
account-file-and-place = { $file } { $place }
common-more = { $count } more
account-delimiter = delimiter { $delimiter }
account-one-column = one column
account-quoting = quoting
account-no-quoting = no quoting
account-header = the header on line { $line }
account-no-header = no header
account-dialect = Read as CSV with { $cells }, { $quoting } and { $header }.
account-no-ids = Documents are named FILE:RECORD, as there are several files and no ids.
account-missing-id = Documents are named FILE:RECORD, as { $document } has no id.
account-repeated-id = Documents are named FILE:RECORD, as the id { $id } is repeated.

## Advice

advice-skip-bad = --skip-bad passes over broken records
advice-whole-files = To compare the folder’s files as documents, give --input files
advice-at-place = { $file }, { $place }: { $cause }
advice-in-file = { $file }: { $cause }
advice-follows = { $fault }. { $advice }

## Cause

cause-not-found = there is no such file or folder
cause-damaged = the file is cut off or damaged ({ $detail })
cause-changed = the file changed while it was in use; run this again once nothing writes to it
cause-temporary = cannot keep a temporary file in this folder ({ $detail }); make room there, or set TMPDIR to another folder
cause-encoding = this is not valid { $encoding }; name the file’s encoding, as in --encoding windows-1252
cause-binary = this is not text; if it is UTF-16, give --encoding utf-16le
cause-too-large = a record is over the limit of { $limit }; split it, or leave it out
cause-parquet = this is Parquet; give --input parquet
cause-looks-like = this looks like { $format }; give --input { $input }, or --input lines to compare the lines as they are
cause-mixed-folder = most of this folder is { $format }, but not every file is named so; give --input { $input } to read its records, or --input files to compare whole files
cause-no-documents = it holds no document with any text
cause-numbered-field = --{ $flag } { $name } is ambiguous; give --header no if it is a column’s number, or --header yes if it is its name
cause-not-text = “{ $name }” holds other fields, not text; choose one with --{ $flag }. The fields are { $fields }
cause-broken-json = broken JSON at column { $column }
cause-unclosed-json = broken JSON: what opens here is never closed
cause-too-deep = this record’s lists are nested too deeply
cause-after-list = more follows the list of records; jq -c '.[]' makes JSON Lines of several lists
cause-several-lists = several lists hold records, { $lists }; take one out, as with jq -c '{ $first }[]'
cause-unlike-first-row = this row has { $found } { $found ->
        [one] field
       *[other] fields
    } and the first has { $expected }; is a quote missing?
cause-unlike-header = this row has { $found } { $found ->
        [one] field
       *[other] fields
    } and the header has { $expected }; is a quote missing?
cause-unclosed-quote = a quote that opens here is never closed; if quotes are plain text, give --quoting no
cause-after-quote = a quoted field here goes on after its closing quote; if quotes are plain text, give --quoting no
cause-unclear-quoting = a quote here may open a field of several lines, or be plain text; give --quoting yes for the first, or --quoting no for the second
cause-unclear-delimiter = any of { $delimiters } may separate its cells; say which with --delimiter
cause-unused-encoding = Parquet is always UTF-8; leave out --encoding
cause-unused-field = this is read as plain text, which has no fields; give --input csv or --input jsonl, or leave out --{ $flag }
cause-not-csv = this is not read as CSV; give --input csv, or leave out --{ $flag }
cause-no-fields = there is no field “{ $name }”, as the records have no fields; leave out --{ $flag }
cause-no-column = there is no field “{ $name }”; choose one with --{ $flag }. The fields are { $fields }. If that is no header, give --header no and a number, as in --{ $flag } { $last }
cause-no-field = there is no field “{ $name }”; choose one with --{ $flag }. The fields are { $fields }
cause-tar = this is a tar archive; unpack it with tar -xf, and name the folder
cause-archive = this is an archive (zip or its kin); unpack it, and name the folder
cause-warc = this is a web archive (WARC); extract its pages to JSON Lines first, as warcio or datatrove can
cause-spreadsheet = this is a spreadsheet; save it as CSV
cause-paged = this is a PDF or a word processor’s file; save it as text
cause-table = this is an Arrow, Avro, ORC or SQLite file; export it as Parquet or JSON Lines
cause-xml = this is XML; extract its records to JSON Lines, or give --input lines to compare the lines as they are
cause-format-text = text

## Data

data-pipe-read = a pipe can be read only once; start again with the new flags
doing-shingling = shingling
doing-reading = reading

## Generated

generated-size = size
generated-size-help = The items in each set
generated-universe = universe
generated-universe-help = The number of possible items
generated-clusters = clusters
generated-clusters-help = The number of base sets that the sets are made from
generated-keep = overlap
generated-keep-help = The share of a set that comes from its cluster’s base
generated-no-room = sets of --size { $size } need a universe of at least { $needed }, not { $universe }
doing-making-sets = making sets

## Source

source-bad-delimiter = “{ $typed }” cannot separate cells; give one ASCII character, tab or space
source-bad-encoding = “{ $name }” is no known encoding; try windows-1252, utf-16le or gbk

## Wording

place-line = line { $number }
place-record = record { $number }
reading-quoted = “{ $name }”
delimiter-tab = “tab”
delimiter-space = “space”

## Sentences

walk-text-a = A
walk-text-b = B
walk-text-b-help = Its words will be the second set.

## Advice

output-exists = { $path } exists, and is never overwritten; choose a new name
output-inside-input = { $path } lies inside the input { $input }; choose a place outside it
output-no-folder = cannot write { $path }, as there is no folder { $folder }; make that first
output-no-name = --output needs the name of a new file or folder, as standard output takes the table
output-misleading-name = the output has the input’s own format and packing, and { $path } promises another; name it { $fitting }
output-named-like-file = several files or a folder are written as a folder, and { $path } is the name of a file; name it { $fitting }
output-failed = cannot write { $path } ({ $detail }), so there is no output

## Account

account-about = about { $count }

## Loading

data-no-sample = { $name } is so far over --budget { $budget } that not even a sample fits; raise --budget
data-sample-of = a sample of { $held } from { $counts }
data-sampled = Over --budget { $budget }, so this is a random { $share } of the documents. It has about { $pairs } of their pairs.

## Progress

doing-writing = writing
## Systems

systems-covers = a filter covers
systems-refuses-rate = { $system } refuses: it takes no rate below { $least }.
systems-refuses-slots = { $system } refuses: this would take more than 2³⁰ slots.
systems-passes = { $passed } of the { $filters } filters in { $system }
systems-parts = With a filter for each part of a table, the rate is their mean. So on average an absent key passes { $systems }.

## System

systems-row-group = a row group
systems-granule = a granule
systems-range = a page range
systems-file = a file
systems-all-keys = all keys

## Column

data-changed = it has changed since it was opened; F5 reads it anew

## Small sets

data-small-sets = A usual document has only { $size } { $size ->
        [one] shingle
       *[other] shingles
    }, so one typo takes J to { $jaccard }. For names or titles, try --unit char, and choose the threshold by marking pairs in the clusters pane.
