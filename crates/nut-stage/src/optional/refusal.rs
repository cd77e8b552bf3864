/// Why entities that another build saved cannot be loaded.
pub(super) fn needs_feature<E: serde::de::Error>(tie: &str, feature: &str) -> E {
    let cause = format!("a saved entity has {tie}, but this build lacks the feature `{feature}`");
    // postcard drops the message.
    log::error!("{cause}");
    E::custom(cause)
}

#[cfg(all(test, not(feature = "physics"), not(feature = "vat")))]
mod tests {
    use nut_scene::Group;
    use serde_json::{from_value, json, to_value};

    use crate::{Stage, Ties};

    #[test]
    fn an_entity_loads_only_if_this_build_has_what_it_is_tied_to() {
        let mut stage = Stage::new(60);
        let entity = stage.spawn().with_node(Group).id();
        let ties = *stage.ties(entity).unwrap();
        let saved = to_value(ties).unwrap();
        assert_eq!(from_value::<Ties>(saved.clone()).unwrap(), ties);

        for (tie, feature) in [("body", "`physics`"), ("member", "`vat`")] {
            let mut saved = saved.clone();
            assert_eq!(saved.get(tie), Some(&json!(null)));
            saved[tie] = saved["node"].clone();
            let error = from_value::<Ties>(saved).unwrap_err();
            assert!(error.to_string().contains(feature), "{error}");
        }
    }
}
