//! The experiment. Nothing that it keeps depends on the threshold on show, so a step of that, or a mark,
//! seldom has anything left to compute.

use super::input::{Corpora, Labels};
use super::marks::SLIPS;
use super::measurements::Measurements;
use super::params::{self, DIFFERENT, LABEL_FIELD, LIST, SAME};
use super::removal::{Removals, thresholds};
use super::spectrum::{Pairing, Spectrum};
use super::sweep::{self, ShingleScore};
use super::views::{CLUSTERS_VIEW, REMOVED, REMOVED_VIEW, SWEEP};
use super::{members, pairs, quality, removed};
use crate::corpus::{Corpus, Documents, SetRule, Signs};
use crate::dedup::{Goal, Job, Measure};
use crate::model::outcome::{Outcome, Paragraph, Verdict};
use crate::model::param::Settings;
use crate::model::{Audience, Cache, Memo, Same, Stop, Watch};
use crate::panes::common::plan::THRESHOLD;
use crate::panes::common::small_sets;
use crate::panes::duplicates::params::job;
use crate::words::{show, text};

/// The work on all pairs: for a few examples, and for exact quality.
const STEPS_FOR_EXAMPLES: f64 = 4e8;
const STEPS_FOR_LABELS: f64 = 3e10;

/// Lower thresholds take ever more work. They are left to the sample once one has taken so much, and
/// one that takes four times as much is not finished.
const MOST_WORK: u64 = 100_000_000;

/// From so many items, the search takes long enough for a sample to go before it.
const LARGE: usize = 4_000_000;

type Identity = ([Same<Corpus>; 2], Measure);
/// The texts, which stay the same while the shingle changes, and the field of their labels.
type Labelled = ([Option<Same<Documents>>; 2], Option<String>);

#[derive(Default)]
struct Kept {
    labels: Memo<Labelled, Option<Labels>>,
    removals: Memo<(Identity, Settings), Removals>,
    spectrum: Memo<(Identity, Option<String>, Audience), Spectrum>,
    sweep: Memo<(Labelled, Signs, Measure), Vec<ShingleScore>>,
}

/// When a partial result is shown. The first of a stage does not wait.
#[derive(Clone, Copy, Default, PartialEq)]
enum Haste {
    AtOnce,
    #[default]
    WhenDue,
}

struct Run<'a> {
    job: &'a Job,
    settings: &'a Settings,
    corpora: &'a Corpora,
    pairing: Pairing<'a>,
    removals: &'a mut Removals,
    spectrum: &'a mut Spectrum,
    sweep: &'a mut Vec<ShingleScore>,
    watch: &'a Watch<'a>,
}

pub fn experiment(settings: &Settings, cache: &mut Cache, watch: &Watch) -> Result<Outcome, Stop> {
    let settings = &params::with_corpus(settings);
    let job = &job(settings, Goal::Drops)?;
    let field = settings.get(&LABEL_FIELD);
    let corpora = &Corpora::load(job, field.as_deref(), settings, cache, watch)?;
    let Kept { labels, removals, spectrum, sweep } = cache.kept();

    let labelled = || (corpora.both().map(|corpus| corpus.documents().cloned().map(Same)), field.clone());
    let labels = labels
        .get(labelled(), || field.as_ref().map(|field| corpora.labels(job, field, watch)).transpose())?;
    let (sets, against, measure) = (corpora.sets(), corpora.against_sets(), corpora.measure);
    let pairing = Pairing { sets, against, measure, labels: labels.as_ref() };
    let steps = if labels.is_some() && watch.audience != Audience::Tile {
        STEPS_FOR_LABELS
    } else {
        STEPS_FOR_EXAMPLES
    };
    let of_no_effect = [&THRESHOLD.spec, &SAME.spec, &DIFFERENT.spec, &LABEL_FIELD.spec, &LIST.spec];
    let of_search =
        of_no_effect.into_iter().fold(settings.clone(), |settings, spec| settings.with(spec, None));
    let mut run = Run {
        job,
        settings,
        corpora,
        pairing,
        removals: removals
            .get((corpora.identity(), of_search), || Ok(Removals::new(corpora.order(job, watch)?)))?,
        spectrum: spectrum
            .get((corpora.identity(), field.clone(), watch.audience), || Ok(Spectrum::new(pairing, steps)))?,
        sweep: sweep.get((labelled(), job.rule.signs, measure), || Ok(Vec::new()))?,
        watch,
    };
    run.find_the_drops_on_show()?;
    // With labels, their verdict matters more than the rest of the curve.
    let is_whole = watch.audience != Audience::Tile;
    if is_whole && pairing.labels.is_some() {
        run.compare_all_pairs()?;
        run.try_other_shingles()?;
    }
    run.draw_the_curve()?;
    if is_whole {
        run.compare_all_pairs()?;
    }
    Ok(run.outcome())
}

impl Run<'_> {
    fn items(&self) -> usize {
        self.corpora.sets().len() * self.corpora.sets().mean_size()
    }

    fn take_a_first_sample(&mut self) -> Result<(), Stop> {
        if self.spectrum.queries == 0 && !self.spectrum.is_done() {
            self.spectrum.advance(self.pairing, self.watch)?;
        }
        Ok(())
    }

    fn find_the_drops_on_show(&mut self) -> Result<(), Stop> {
        let threshold = self.job.plan.threshold();
        if self.removals.drops(threshold).is_some() {
            return Ok(());
        }
        if self.items() >= LARGE {
            self.take_a_first_sample()?;
        }
        if self.spectrum.queries > 0 {
            self.watch.show_now(|| self.outcome());
        }
        self.removals.find(threshold, (self.job, self.settings), self.corpora, u64::MAX, self.watch)
    }

    fn draw_the_curve(&mut self) -> Result<(), Stop> {
        let mut haste = Haste::AtOnce;
        self.take_a_first_sample()?;
        let is_too_slow = self.watch.audience == Audience::Tile && self.items() >= LARGE / 16;
        if is_too_slow || !self.watch.wants(&REMOVED) {
            return Ok(());
        }
        let most = MOST_WORK + 10 * self.items() as u64;
        for threshold in thresholds().rev() {
            if self.removals.at(threshold).is_none() && self.removals.given_up != Some(threshold) {
                self.show(std::mem::take(&mut haste));
                self.removals.find(
                    threshold,
                    (self.job, self.settings),
                    self.corpora,
                    4 * most,
                    self.watch,
                )?;
            }
            if self.removals.at(threshold).is_none_or(|removal| removal.work > most) {
                break;
            }
        }
        Ok(())
    }

    fn compare_all_pairs(&mut self) -> Result<(), Stop> {
        let mut haste = Haste::AtOnce;
        while !self.spectrum.is_done() {
            self.show(std::mem::take(&mut haste));
            self.spectrum.advance(self.pairing, self.watch)?;
        }
        Ok(())
    }

    fn try_other_shingles(&mut self) -> Result<(), Stop> {
        let Some(labels) = self.pairing.labels.filter(|_| self.watch.wants(&SWEEP)) else { return Ok(()) };
        for shingling in sweep::shinglings(self.job.rule.shingling) {
            if self.sweep.iter().all(|score| score.shingling != shingling) {
                self.show(Haste::AtOnce);
                let rule = SetRule { shingling, ..self.job.rule };
                self.sweep.push(sweep::try_rule(rule, self.corpora, labels, self.watch)?);
            }
        }
        Ok(())
    }

    fn show(&self, haste: Haste) {
        if haste == Haste::AtOnce && self.items() >= LARGE / 16 {
            self.watch.show_now(|| self.outcome());
        } else {
            self.watch.show(|| self.outcome());
        }
    }

    fn outcome(&self) -> Outcome {
        let measured = Measurements {
            settings: self.settings,
            audience: self.watch.audience,
            threshold: self.job.plan.threshold(),
            corpora: self.corpora,
            labels: self.pairing.labels,
            removals: self.removals,
            spectrum: self.spectrum,
            sweep: self.sweep,
        };
        let mut outcome =
            Outcome { reading: self.corpora.reading(), explanation: explanation(), ..Outcome::default() };
        removed::add(&measured, &mut outcome);
        members::add(&measured, &mut outcome);
        pairs::add(&measured, &mut outcome);
        quality::add(&measured, &mut outcome);
        if self.pairing.labels.is_none() && self.corpora.measure == Measure::Jaccard {
            let warning = small_sets::warning(&self.corpora.main, measured.threshold);
            outcome.findings.extend(warning.map(|warning| warning.under(&[&REMOVED_VIEW, &CLUSTERS_VIEW])));
        }
        // A small screen has room for only one.
        outcome.findings.sort_by_key(|finding| finding.verdict != Verdict::Warns);
        outcome
    }
}

fn explanation() -> Vec<Paragraph> {
    vec![
        Paragraph::prose(text!("clusters-explain-rule")),
        Paragraph::prose(text!("clusters-explain-curve")),
        Paragraph::prose(text!("clusters-explain-marks", slips = show::brief_rate(SLIPS))),
        Paragraph::prose(text!("clusters-explain-quality")),
        Paragraph::Formula(vec!["F1".into(), text!("clusters-f1-formula")]),
    ]
}
