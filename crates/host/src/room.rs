//! One match in memory. Its requests take turns, on a thread that holds up no other match.

use std::sync::Arc;
use std::time::Instant;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use mitraille::{AnyBot, BySide, Match, Side};
use tokio::sync::{Mutex, Semaphore, watch};

use crate::hall::Hall;
use crate::limits::{
    BURST, IDLE, MOST_SPECTATORS, MOST_STREAMS_OF_A_PLAYER, MOST_WAITING, REQUESTS_A_SECOND,
};
use crate::refusal::Refusal;
use crate::secret::seed;
use crate::store::matches::{self, Change, Kept, MatchId};
use crate::store::passes::Pass;
use crate::tasks::to_the_end;

const SEATS: [Option<Side>; 3] = [Some(Side::First), Some(Side::Second), None];

pub(crate) struct Room {
    id: MatchId,
    /// None until it is read from the database, and again if a change could not be written there.
    table: Arc<Mutex<Option<Table>>>,
    seats: [Seat; 3],
}

struct Seat {
    /// Its count of actions, once that is on disk.
    count: watch::Sender<usize>,
    /// One for each [`Pass`], so that whoever has an old invitation cannot use up the player's requests.
    rates: [DefaultDirectRateLimiter; 2],
    waiting: Semaphore,
    /// Its requests queue for the match one at a time, so that the other seats' are never far back.
    turn: Mutex<()>,
}

struct Table {
    game: Match,
    bots: BySide<Option<AnyBot>>,
    are_bots_awake: bool,
    used: Instant,
}

impl Room {
    pub(crate) fn new(id: MatchId) -> Self {
        let seat = |_| Seat {
            count: watch::Sender::new(0),
            rates: [Quota::per_second(REQUESTS_A_SECOND).allow_burst(BURST); 2].map(RateLimiter::direct),
            waiting: Semaphore::new(MOST_WAITING),
            turn: Mutex::default(),
        };
        Self { id, table: Arc::default(), seats: SEATS.map(seat) }
    }

    fn seat(&self, side: Option<Side>) -> &Seat {
        &self.seats[side.map_or(2, Side::index)]
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.table
            .try_lock()
            .is_ok_and(|table| table.as_ref().is_none_or(|table| table.used.elapsed() > IDLE))
    }

    /// Counts a request against its seat's rate.
    pub(crate) fn admit(&self, side: Option<Side>, pass: Pass) -> Result<(), Refusal> {
        self.seat(side).rates[pass as usize].check().map_err(|_| Refusal::TooOften)
    }

    pub(crate) async fn answer(
        self: &Arc<Self>,
        hall: &Arc<Hall>,
        side: Option<Side>,
        request: Vec<u8>,
    ) -> Result<String, Refusal> {
        let _place = self.seat(side).waiting.try_acquire().map_err(|_| Refusal::TooOften)?;
        let _turn = self.seat(side).turn.lock().await;
        self.enter(hall, move |table| table.game.chair(side).handle(request)).await
    }

    /// The count of a seat, now and whenever it rises.
    pub(crate) async fn watch(
        self: &Arc<Self>,
        hall: &Arc<Hall>,
        side: Option<Side>,
    ) -> Result<watch::Receiver<usize>, Refusal> {
        let count = &self.seat(side).count;
        let watcher = count.subscribe();
        if count.receiver_count() > side.map_or(MOST_SPECTATORS, |_| MOST_STREAMS_OF_A_PLAYER) {
            return Err(Refusal::TooManyStreams);
        }
        self.enter(hall, |_| watcher).await
    }

    /// Lets its bots begin.
    pub(crate) async fn open(self: Arc<Self>, hall: &Arc<Hall>) -> Result<(), Refusal> {
        self.enter(hall, |_| ()).await
    }

    /// Has those who watch a seat show their tokens again.
    pub(crate) fn check_watchers(&self, side: Option<Side>) {
        self.seat(side).count.send_modify(|_| {});
    }

    pub(crate) async fn delete(self: Arc<Self>, hall: Arc<Hall>) -> Result<(), Refusal> {
        let (mut table, id) = (self.table.clone().lock_owned().await, self.id);
        to_the_end(async move {
            *table = None;
            let was_there = hall.store.run(move |database| matches::delete(database, id)).await?;
            SEATS.into_iter().for_each(|side| self.check_watchers(side));
            if was_there { Ok(()) } else { Err(Refusal::NoSuchMatch) }
        })
        .await
    }

    /// Does `work` with fresh dice, and writes what it changed before anyone hears of it.
    async fn enter<T: Send + 'static>(
        self: &Arc<Self>,
        hall: &Arc<Hall>,
        work: impl FnOnce(&mut Table) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let (mut slot, room, hall) = (self.table.clone().lock_owned().await, self.clone(), hall.clone());
        let id = self.id;
        to_the_end(async move {
            let table = match slot.take() {
                Some(table) => table,
                None => Table::read(hall.clone(), id).await?,
            };
            let (mut table, result, change) = hall.crew.run(move || table.after(work)).await?;
            if let Some(change) = change {
                hall.store.run(move |database| matches::change(database, id, &change)).await?;
            }
            for (seat, count) in room.seats.iter().zip(table.counts()) {
                seat.count.send_if_modified(|told| std::mem::replace(told, count) != count);
            }
            if !table.are_bots_awake && table.awaited_bot().is_some() {
                table.are_bots_awake = true;
                room.wake_bots(hall, table.bots.0.iter().flatten().any(|bot| bot.effort().is_some()));
            }
            *slot = Some(Table { used: Instant::now(), ..table });
            Ok(result)
        })
        .await
    }

    /// They let go of the match between actions, so that people are answered meanwhile.
    fn wake_bots(self: Arc<Self>, hall: Arc<Hall>, are_slow: bool) {
        tokio::spawn(async move {
            // Quick bots ask for no place, and so do not wait behind those that search.
            while let _place = if are_slow { hall.thinkers.acquire().await.ok() } else { None }
                && let Ok(seed) = seed()
                && let Ok(true) = self.enter(&hall, move |table| table.let_a_bot_act(seed)).await
            {
            }
        });
    }
}

impl Table {
    async fn read(hall: Arc<Hall>, id: MatchId) -> Result<Self, Refusal> {
        let kept =
            hall.store.run(move |database| matches::find(database, id)).await?.ok_or(Refusal::NoSeat)?;
        hall.clone().crew.run(move || Self::restore(&hall, id, &kept)).await
    }

    fn restore(hall: &Hall, id: MatchId, kept: &Kept) -> Result<Self, Refusal> {
        // What is wrong with it may be a secret, so only the operator is told.
        let unread = |cause: String| Refusal::broken(format_args!("match {id} does not open: {cause}"));
        let game = Match::restore(&hall.registry, &kept.pages, &kept.standing)
            .map_err(|it| unread(it.to_string()))?;
        let players: [String; 2] =
            serde_json::from_str(&kept.players).map_err(|it| unread(it.to_string()))?;
        let [first, second] = players.map(|player| hall.bot(&game, &player));
        Ok(Self { bots: BySide([first?, second?]), game, are_bots_awake: false, used: Instant::now() })
    }

    /// The table once `work` is done, with its result, and what must be written if it changed anything.
    fn after<T>(mut self, work: impl FnOnce(&mut Self) -> T) -> Result<(Self, T, Option<Change>), Refusal> {
        let before = self.counts();
        self.game.reseed(seed()?);
        let (result, after) = (work(&mut self), self.counts());
        let [.., is_public] = [0, 1, 2].map(|seat| after[seat] != before[seat]);
        let change = (after != before).then(|| Change::of(&mut self.game, is_public));
        Ok((self, result, change))
    }

    fn counts(&self) -> [usize; 3] {
        SEATS.map(|side| self.game.actions(side))
    }

    fn awaited_bot(&self) -> Option<(Side, AnyBot)> {
        let awaited = Side::BOTH.into_iter().filter(|&side| self.game.awaits(side));
        awaited.filter_map(|side| Some((side, self.bots[side].clone()?))).next()
    }

    /// Whether a bot has more to do.
    fn let_a_bot_act(&mut self, seed: u64) -> bool {
        if let Some((side, bot)) = self.awaited_bot() {
            self.game.let_bot_act(side, bot, seed);
        }
        self.are_bots_awake = self.awaited_bot().is_some();
        self.are_bots_awake
    }
}
