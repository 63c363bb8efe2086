## Abort

failure-aborted = aborted, most likely because the system refused it memory; allow it more memory, lower --budget, or read fewer documents with --limit N

## Command

cli-examples =
    sketchscope                                  open the dashboard
    sketchscope lesson minhash                   give a ten-minute talk
    sketchscope banding --data corpus.jsonl      choose bands and rows
    sketchscope bloom --entries 200M --memory 256MiB --format text
    sketchscope duplicates corpus.jsonl --table drop --format csv
cli-everywhere = Everywhere
cli-without-a-pane = Without a pane
cli-about = A terminal dashboard that measures MinHash and Bloom filters against their theory
cli-examples-heading = Examples
cli-man = Print the manual page
cli-format = Print in place of opening the dashboard; a pipe gets text
cli-theme = The colours
cli-lang = The language; auto goes by the locale
cli-ascii = Draw with ASCII only
cli-duplicates = Print the near-duplicate pairs of a corpus, each checked by its exact Jaccard
cli-duplicates-path = Files, folders, or - for standard input
cli-duplicates-sample = Has no effect here, and says so; it lets a banding command line be reused
cli-duplicates-table = drop lists the documents to remove, each with the one kept for it; clusters lists those that are kept
cli-lesson = Play a lesson; without a name, list the built-in ones
cli-completions = Print a completion script
cli-path = A corpus, as with --data
cli-view = The view to open or draw
cli-row = The row of its table to select, from 1
cli-table = Print only this table
cli-data = Data
cli-with-range = { $help } ({ $range })
cli-with-default = { $help } [default: { $value }]

## Failure

failure-no-corpus = name a corpus: sketchscope duplicates PATH
failure-no-pane = this format holds one table or chart, so name a pane, as in: sketchscope variance --format csv
failure-no-chart = a list of pairs has no chart; sketchscope banding --format svg draws one
failure-threads = cannot start its threads ({ $cause }); allow it more memory, or set RAYON_NUM_THREADS=1
failure-terminal = the terminal failed: { $cause }
failure-output = cannot write: { $cause }

## Flags

notice-needs-data = --{ $flag } has no effect without --data
notice-not-with-data = --{ $flag } has no effect with --data

## Manual

manual-name = NAME
manual-synopsis = SYNOPSIS
manual-options = OPTIONS
manual-examples = EXAMPLES

## Cli

failure-flag-before-pane = give it after the pane, as in: sketchscope { $pane } --{ $flag } 5M
notice-no-sample = --sample has no effect as duplicates reads every document; --limit N reads only the first N
failure-takes-no-data = { $pane } makes its own sets; { $others } take a corpus
cli-lesson-steps = { $steps } steps
cli-lesson-checked = { $title }: { $steps } steps, no mistakes. Play it in a terminal.

## Usage

usage-help-command = Print this message or the help of the given subcommand(s)
usage-heading = Usage
usage-commands = Commands
usage-arguments = Arguments
usage-options = Options
usage-help = Print help
usage-version = Print version
usage-with-choices = { $help } [possible values: { $choices }]
usage-unknown-flag = Unexpected argument “{ $flag }”.
usage-unknown-command = Unknown command “{ $command }”.
usage-missing = { $flag } is required.
usage-no-value = { $flag } needs a value.
usage-bad-value = { $flag } does not take “{ $value }”.
usage-not-utf8 = An argument is not valid UTF-8.
usage-choices = It takes { $choices }.
usage-similar = Did you mean { $similar }?
usage-try-help = For more, try --help.

## Command

cli-versus = Also draw the run that differs in this, such as seed=1; join several with ; and repeat for up to three runs

## Command

cli-walk = Step through a mechanism, on your own example
cli-at = The step, from 1; by default the first, or in print the last

## Cli

failure-only-lessons = --format html is for lessons: sketchscope lesson NAME --format html

## Teaching

failure-walk-step = this walk-through has { $steps } steps
failure-lesson-format = a lesson prints as slides with --format html, or as a handout with --format markdown

## Command

cli-output = Write the kept records here, in the input’s own format: a file for one file, else a folder

## Duplicates

failure-output-of-pairs = --output writes what is left after the drops; use --table drop or clusters with it
## Flags

notice-needs = --{ $flag } has no effect without --{ $other }
notice-not-with = --{ $flag } has no effect with --{ $other }
