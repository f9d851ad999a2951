//! The end of a charge: lining up on the enemy, and swinging from an overlap onto his flank.

use mitraille_battle::PieceId;
use mitraille_core::{Log, Refusal, say};
use mitraille_table::ud::{Body, Length, Manoeuvre, Point, Pose, Rect, UD};
use mitraille_table::{Face, Tabletop};

use super::ThirtyYearsBattle;
use super::movement::Walk;
use super::units::{ORDER, base_at};
use crate::rule;

/// How far beyond its allowance lining up may leave a base from where it started.
const LEEWAY: Length = Length::thousandths(500);
/// The steps by which the rest of a group gives ground to the base that lines up.
const GIVE: Length = Length::thousandths(100);

impl ThirtyYearsBattle {
    /// The base that strikes after `length` along `by`, and where it lines up: on the enemy that shifts it least.
    pub(crate) fn striker(
        &self,
        start: &Body,
        wheeled: &Body,
        by: Point,
        length: Length,
    ) -> Option<(PieceId, Pose)> {
        let middle = wheeled.front().0.offset(Length::ZERO, length);
        let posts = start.onto(wheeled).flat_map(|(unit, from, now)| {
            let reached = now.front().offset(Length::ZERO, length);
            let met = self.board().near_of(!self.side(unit), reached, UD).filter(move |(_, theirs)| {
                now.sweep(by, theirs).is_some_and(|own| own <= length + Length::TOLERANCE)
            });
            met.map(move |(_, theirs)| {
                let post = theirs.post_against(theirs.face_toward(from.centre()));
                let precedence = self.ground().centrality(middle + post.at - reached);
                let shift = (reached.square_distance(post.at), precedence, post.facing);
                ((shift, self.ground().centrality(reached)), unit, post)
            })
        });
        posts.min_by_key(|&(order, ..)| order).map(|(_, unit, post)| (unit, post))
    }

    /// Lines a `striker` up at its post, after a `run`: with its whole group if that can follow, and otherwise alone.
    pub(crate) fn line_up_on(
        &self,
        walk: &mut Walk,
        (striker, post): (PieceId, Pose),
        run: Length,
        log: &mut impl Log,
    ) -> Result<(), Refusal> {
        let reached = &walk.body;
        let from = reached.bases().iter().find(|own| own.0 == striker).map_or(post, |(_, base)| base.front());
        let together = reached.carried(from, post);
        let end = self.may_line_up(walk, &together).map(|()| together).or_else(|refusal| {
            let alone = |back: Length| {
                let mut pieces = reached.pieces();
                let by = from.facing.step(-back);
                reached.map(
                    |base| if pieces.next() == Some(striker) { base_at(post) } else { base.moved_by(by) },
                )
            };
            let mut places = Length::ZERO.steps_to(run, GIVE).chain([run]).map(alone);
            let end = places.find(|end| !end.is_tangled()).ok_or(refusal)?;
            self.may_line_up(walk, &end)?;
            self.squadrons_are_groups(&end, |unit| self.is_bound(unit), rule::SQUADRON_RELEASE)?;
            let message = say!(
                "{striker} lines up alone, and the rest stay behind",
                "{striker} s'aligne sans les autres, qui restent en arrière"
            );
            log.ruling(rule::CONFORMING, ORDER, message);
            Ok::<_, Refusal>(end)
        })?;
        if end.bases() != reached.bases() {
            walk.reshape(end);
        }
        Ok(())
    }

    fn may_line_up(&self, walk: &Walk, end: &Body) -> Result<(), Refusal> {
        let most = walk.gait.allowance.length + LEEWAY;
        for (unit, from, to) in walk.route.start().onto(end) {
            let (from, to) = (from.front().at, to.front().at);
            rule::CONFORMING.requires(from.is_within(to, most), || {
                say!(
                    "lining up would take {unit} {distance} from its start, and {most} is the most",
                    "s'aligner mènerait {unit} à {distance} de son départ, pour {most} au plus",
                    distance = from.distance(to)
                )
            })?;
        }
        self.has_room_in_sight(end, rule::CONFORMING)?;
        self.passes_no_enemy(&walk.body, end)?;
        self.crosses_no_bar(&walk.body, end)
    }

    /// Each enemy that a lone unit overlaps while a friend fights him, with the place on his flank that it could swing to.
    pub(crate) fn flanks_open_to<'a>(&'a self, body: &'a Body) -> impl Iterator<Item = (PieceId, Rect)> {
        let lone = Some(body.lead().1).filter(|_| body.bases().len() == 1);
        lone.into_iter().flat_map(move |base| {
            self.enemies_within(self.side, base, Length::ZERO).filter_map(move |(enemy, theirs)| {
                let aside = theirs.front().local(base.centre()).x;
                let overlaps = aside.abs() >= UD - Length::TOLERANCE
                    && theirs.front().facing.to(base.front().facing) % 180 == 0
                    && self.attackers(enemy).any(|(_, face)| matches!(face, Face::Front | Face::Rear));
                let flank = if aside < Length::ZERO { Face::Left } else { Face::Right };
                overlaps.then(|| (enemy, base_at(theirs.post_against(flank))))
            })
        })
    }

    /// The flank that a charge with this `wheel` means: one on that hand, or with no wheel on either.
    pub(crate) fn flank_toward(&self, body: &Body, wheel: i16) -> Option<Rect> {
        let facing = body.lead().1.front().facing;
        let flanks = self.flanks_open_to(body).map(|(_, post)| post);
        flanks
            .filter(|post| facing.to(post.front().facing).signum() != -i32::from(wheel.signum()))
            .min_by_key(|post| self.ground().centrality(post.front().at))
    }

    /// The flank that these `parts` end on, if they are a quarter wheel, or an advance and a turn.
    pub(crate) fn flank_after(&self, body: &Body, parts: &[Manoeuvre]) -> Option<Rect> {
        if !matches!(parts, [Manoeuvre::Wheel(90 | -90)] | [Manoeuvre::Advance(_), Manoeuvre::Turn(_)]) {
            return None;
        }
        self.flanks_open_to(body).map(|(_, post)| post).find(|post| {
            let end = parts.iter().fold(body.clone(), |body, &part| body.after(part).0).lead().1.front();
            end.facing == post.front().facing && end.at.is_within(post.front().at, 2 * Length::TOLERANCE)
        })
    }

    /// The way of a unit in overlap to its `post` on the flank: it comes level with the enemy, and makes a quarter turn.
    pub(crate) fn swing(&self, start: Body, post: Rect, log: &mut impl Log) -> Result<Walk, Refusal> {
        let (unit, by) = (start.lead().0, post.centre() - start.lead().1.centre());
        let (level, end) = (start.map(|base| base.moved_by(by)), Body::new(unit, post));
        self.is_out_of_zones(&start)?;
        self.has_room_in_sight(&end, rule::OVERLAP_FLANK)?;
        self.passes_no_enemy(&start, &level)?;
        self.crosses_no_bar(&start, &level)?;
        let mut walk = self.set_out(start);
        walk.gait.used = UD + by.length().min(UD);
        walk.gait.allowance = walk.gait.allowance.min(self.allowance(&end, Length::ZERO));
        self.afford(&walk, log)?;
        walk.reshape(level);
        walk.reshape(end);
        Ok(walk)
    }
}
