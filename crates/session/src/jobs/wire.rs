//! How games cross to and from a job that shares no memory. A thread is simply handed them.

pub mod game {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use twenty48::{Game, Transcript};

    pub fn serialize<S: Serializer>(game: &Game, to: S) -> Result<S::Ok, S::Error> {
        game.transcript().serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Box<Game>, D::Error> {
        Game::rebuild(&Transcript::deserialize(from)?).map(Box::new).map_err(D::Error::custom)
    }
}

pub mod save {
    use records::{Save, SaveContents};
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(save: &Save, to: S) -> Result<S::Ok, S::Error> {
        SaveContents::from(save).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Box<Save>, D::Error> {
        SaveContents::deserialize(from)?.play().map(Box::new).map_err(D::Error::custom)
    }
}

pub mod checked_replay {
    use defender::{Outcome, Recording, Setup};
    use records::{DefenderReplay, Replay};
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use twenty48::Game;

    use crate::jobs::ReplayRefusal;

    type Checked = Result<Replay, ReplayRefusal>;

    /// A replay that need not be checked again.
    #[derive(Serialize, Deserialize)]
    enum Trusted {
        Twenty48(#[serde(with = "super::game")] Box<Game>),
        Defender(Box<Setup>, Vec<u8>, Outcome),
    }

    pub fn serialize<S: Serializer>(checked: &Checked, to: S) -> Result<S::Ok, S::Error> {
        let trusted = |replay: &Replay| match replay {
            Replay::Twenty48(game) => Trusted::Twenty48(game.clone()),
            Replay::Defender(DefenderReplay { recording, outcome }) => Trusted::Defender(
                Box::new(recording.setup().clone()),
                recording.input_bytes(),
                *outcome,
            ),
        };
        checked.as_ref().map(trusted).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Checked, D::Error> {
        Ok(match Result::<Trusted, ReplayRefusal>::deserialize(from)? {
            Ok(Trusted::Twenty48(game)) => Ok(Replay::Twenty48(game)),
            Ok(Trusted::Defender(setup, inputs, outcome)) => {
                let recording =
                    Recording::from_input_bytes(*setup, &inputs).map_err(D::Error::custom)?;
                Ok(Replay::of_defender(recording, outcome))
            }
            Err(refusal) => Err(refusal),
        })
    }
}
