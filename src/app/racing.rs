//! How a race is entered.

use super::address::Race;
use super::error::AppError;
use super::live_game::LiveGame;
use super::medium::Medium;
use super::start::Setup;
use crate::engine::page::Tone;
use crate::play::{Scenario, Session};
use crate::progress::race::{ADVISOR, RaceCode, race_code};
use crate::store::World;

impl World {
    /// On luck that a person has already played, a friend's race is shown beside that game.
    /// `scenario` stands in for the one that the race names.
    pub fn race(
        &self,
        race: &Race,
        scenario: Option<Scenario>,
        setup: Setup,
        medium: &Medium,
    ) -> Result<LiveGame, AppError> {
        let code = (race.rival != ADVISOR).then(|| RaceCode::read(&race.rival)).transpose()?;
        let scenario = match (scenario, &race.source, &code) {
            (Some(scenario), ..) => scenario,
            (None, Some(source), _) => source.load()?,
            (None, None, Some(code)) => {
                Scenario::builtin(&code.scenario).map_err(|_| AppError::NeedsScenario(code.scenario.clone()))?
            }
            (None, None, None) => Scenario::foremost()?,
        };
        let theirs = code.as_ref().map(|code| code.play_out(&scenario)).transpose()?;
        let seed = code.map(|code| code.seed).or_else(|| race.seed.clone());
        let is_invitation = race.seed.is_none() && setup.copy.is_none();
        if let Some(mut game) = theirs.filter(|_| is_invitation).and_then(|theirs| self.finished_on(&theirs)) {
            game.race_against(&race.rival);
            game.notify(Tone::Strong, "You have played this luck already, so here is your game beside theirs.");
            return Ok(game);
        }
        let mut game =
            self.begin_or_resume(&scenario, Setup { seed, rival: Some(race.rival.clone()), ..setup }, medium)?;
        game.race_against(&race.rival);
        Ok(game)
    }

    /// A game on the luck of one of the player's own, beside it.
    pub fn race_own(&self, earlier: &Session, setup: Setup) -> Result<LiveGame, AppError> {
        let (seed, rival) = (Some(earlier.meta.seed.clone()), Some(race_code(earlier, "Your earlier game")?));
        self.begin(&earlier.scenario, Setup { seed, rival, ..setup })
    }

    /// The player's game on the luck of another: the one that counts, or else the first.
    fn finished_on(&self, other: &Session) -> Option<LiveGame> {
        let (mut scores, settings) = (self.archive.scores_on(&other.meta.seed), other.scenario.fingerprint());
        scores.retain(|score| score.settings == settings);
        scores.sort_by_key(|score| score.practice);
        let mut games = scores.iter().filter_map(|score| self.archive.game_of(score));
        self.resume(&games.find(|(_, game)| !game.is_assigned())?.0).ok()
    }
}
