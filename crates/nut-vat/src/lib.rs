//! Playback, blends and notifies for crowds of baked characters.
//!
//! A [`Visual`] is a baked model with the way that it is shown. [`Crowds`] keeps the members that
//! wear one in dense columns, plays each on its own clock, and fills a frame's instance data. A
//! stage does all of this for a game, which sees only [`Visual`], [`Member`] and [`PlayClip`].
//!
//! ```
//! use nut_math::{Vec2, glam::Mat4};
//! use nut_model::{Clip, Mesh, Mode, Model};
//! use nut_timescale::{Clocks, ZoneId};
//! use nut_vat::{Crowds, PlayClip, Visual};
//!
//! let clips = vec![Clip::new("idle", 1.0, 30.0), Clip::new("attack", 0.5, 30.0)];
//! let mesh = Mesh::quad(Vec2::ZERO, Vec2::ONE);
//! let model = Model::rigid(mesh, Mode::Bone, clips, |_, _| Mat4::IDENTITY)?;
//! let knight = Visual::new("knight", model, "[attack]\nhit 0.2")?;
//!
//! let (mut crowds, mut clocks) = (Crowds::new(), Clocks::new(60));
//! let id = crowds.add(0, 7, ZoneId::GLOBAL, knight.playing(PlayClip::once("attack").then("idle")));
//! let mut heard = Vec::new();
//! for _ in 0..60 {
//!     clocks.tick();
//!     crowds.tick(&clocks, |notice| heard.push(notice.name));
//! }
//! assert_eq!(heard, ["hit".into()]);
//! assert!(crowds.member(id).unwrap().is_playing("idle"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod baked;
mod crowds;
mod member;
mod new_member;
mod notifies;
mod place;
mod play;
mod playback;
mod troop;
mod visual;

pub use baked::ModelClip;
pub use crowds::{Crowds, MemberId, Notice};
pub use member::{Frames, Member, MemberRef};
pub use new_member::NewMember;
pub use notifies::NotifyError;
pub use nut_draw::CrowdDetail;
pub use play::PlayClip;
#[doc(hidden)]
pub use troop::Sight as CrowdSight;
pub use visual::Visual;
