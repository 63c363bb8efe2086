## App

lesson-how-to-leave = x leaves the lesson
seed-is = seed { $seed }
saved = saved { $path }
append-needs-a-screen = a step is a pane or a walk-through; open one first
append-failed = cannot append to { $path }: { $cause }
appended = added as step { $step } of { $path }

## Clipboard

copy-pending = Copying…
copy-done = Copied to the clipboard
copy-tmux = Copied to the tmux buffer, and maybe the clipboard
copy-unconfirmed = Asked the terminal to copy this; it may not have

## Footer

hint-accept = accept
hint-cancel = cancel
hint-form = form
status-cancelled = cancelled; F5 reruns
status-left-step = Esc to step { $step }

## Menu

menu-file = a file…
menu-title = Lessons

## Overlay

help-title = Keys
sheet-more = ↓ more
explain-nothing = There is no result to explain yet.
explain-findings = All findings
log-title = Log

## Overview

key-measured = ● measured

## Form

form-auto = auto

## Layout

pane-idea = The idea
key-theory = ─ theory
pane-findings = Findings

## Parts

figure-none = No result.
figure-waiting = Working…
words-cut = … e for all

## Screen

pane-reset = back to the defaults

## Presenter

lesson-ended = the end; x leaves the lesson

## Prompt

prompt-more = … and more

## Purpose

prompt-skip = Skip broken records?
prompt-which = Which { $parameter }?
prompt-save = Save as
prompt-replace = Replace it?
prompt-append = Append steps to
prompt-lesson = Lesson file
prompt-text-hint = { $help }. Empty clears it.
prompt-texts-hint = { $help }. Put + between several. Empty clears it.
prompt-value-hint = { $help } ({ $range }). Empty clears it.
prompt-which-hint = { $help }. Tab goes through the choices.
prompt-save-hint = The extension picks the format; Tab changes it.
prompt-replace-hint = { $path } exists. Type y to replace it.
prompt-append-hint = The file is made if need be, and what is in it stays.
prompt-lesson-hint = Tab completes the name.

## Tabs

tab-overview = Overview

## Walk

walk-playing = playing · { $walk } walk-through { $step }/{ $steps }
walk-counter = { $walk } walk-through { $step }/{ $steps }

## Draw

screen-too-small = sketchscope needs { $least }, and is at its best from 80x24. This is { $size }.

## Files

save-extension = end the name in .svg, .csv, .md, .json or .txt
save-unfinished = only a finished run can be saved
save-failed = cannot save { $path }: { $cause }

## Keys

scope-overlay = In help, explanations and copied text
scope-menu = In the list of lessons
scope-lesson = In a lesson
scope-one-walk = In the { $walk } walk-through
scope-walk = In a walk-through
scope-overview = On the overview
scope-one-pane = In { $pane }
scope-pane = In a pane
scope-everywhere = Everywhere
key-scroll = Scroll
hint-scroll = scroll
key-scroll-page = Scroll by a page
key-close = Close
hint-close = close
key-choose-lesson = Choose a lesson
hint-choose = choose
key-start = Start it
hint-start = start
key-lesson-step = Next or previous step
hint-step = step
key-leave = Leave the lesson
hint-leave = leave
key-walk-step = Step back or on
key-play = Play or pause
hint-play = play
key-walk-back = Go back to the pane
hint-back = back
key-open = Open it
hint-open = open
key-choose-field = Choose a parameter, or a row of the table
key-change = Step the parameter
hint-change = change
key-enter = Type a value; take a match as query, or an alternative
hint-type = type
key-view = Next or previous view
hint-view = view
key-focus = Move between form and table
hint-table = table
key-explain = Explain, with the present numbers in the formula
hint-explain = explain
key-clear = Clear the parameter: default or derived again
key-reset = Reset the pane to its defaults
key-scroll-figure = Scroll documents, signatures or code
key-save = Save the view as SVG, CSV, Markdown or JSON
hint-save = save
key-panes = Open the overview or a pane
key-lessons = Present a lesson
hint-lessons = lessons
key-walk = Walk through the idea; again for the next one
hint-walk = walk
key-data = Open a corpus
hint-data = your data
key-reseed = Reseed
hint-reseed = reseed
key-copy = Copy the screen’s command, or the configuration
hint-copy = copy
key-append = Append the screen to a lesson file
key-back = Back out, or cancel the run; it never quits
key-rerun = Run again, reading the corpus anew; or carry on
key-theme = Next theme
key-language = English or 中文
key-log = Show or hide the log
key-help = Help
hint-help = help
key-quit = Quit
hint-quit = quit
key-interrupt = Quit, even while typing
key-suspend = Suspend

## Paths

path-is-keyboard = standard input is the keyboard; pipe the data in at the start
path-missing = there is no file or folder { $path }

## Values

remedy-without = without --{ $flag }

## Bars

bars-log-scale = log scale

## Comparison

comparison-exact = , exact J = { $jaccard }{" "}
comparison-scroll = f next  J K

## Figure

code-scroll-and-copy = J K scroll · y copies it
code-copy = y copies it

## Slots

slots-place = slots { $first }–{ $last } of { $all }; J K scroll
slots-match = match

## App

undo-nothing = nothing to undo
redo-nothing = nothing to redo

## Overview

overview-welcome = MinHash estimates J, the share of their items that two sets have in common. A Bloom filter tells whether it has seen a key. Here you measure both.
overview-start = Start here
overview-panes = Experiments
overview-walk = see it work
overview-lesson = take a lesson
overview-data = use your data

## Form

form-more = m: { $count } more
form-fewer = m: fewer

## Parts

pin-now = now

## Keys

key-choose-pane = Choose a pane
key-pin = Pin this run, to compare others with it; up to three
hint-pin = pin
key-clear-pins = Clear the pins
key-zoom = Give the figure the whole screen, or take it back
hint-zoom = zoom
key-more = Show all the parameters, or only the main ones
key-undo = Undo a change of parameter, seed, corpus or pin
hint-undo = undo
key-redo = Redo it

## Walk

walk-so-far = So far

## Keys

key-next-difference = Go to where two documents next differ

## Comparison

comparison-differs = differs
comparison-same = the same set

## Walk

walk-form-type = Tab type
walk-form-turn = − + change  Tab type

## Keys

key-lesson-ends = Go to the first or the last step
key-lesson-list = List the steps, and go to one
hint-steps = steps
key-lesson-notes = Show or hide the speaker’s notes
hint-notes = notes
key-walk-type = Type the parameter’s value
key-walk-choose = Choose a parameter
key-walk-reset = Forget what was typed
hint-reset = reset

## App

notes-none = This step has no notes.

## Menu

menu-steps = Steps

## Overlay

notes-title = Notes

## Slide

slide-own-example = (your example; d resets)

## Menu

menu-answer = { $heading }: the answer

## App

errand-cancelled = Cancelled. Nothing was written.

## Workspace

errand-busy = Another file is still being written. Wait, or cancel it with Esc.
