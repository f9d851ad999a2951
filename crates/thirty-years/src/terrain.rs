//! The ground that a unit stands on, and what it stands behind.

use mitraille_core::vocabulary;

vocabulary! {
    /// A kind of ground.
    #[derive(Default)]
    pub enum Footing {
        #[default]
        Open = "open", "open ground", "terrain clair";
        Rough = "rough", "rough ground", "terrain accidenté";
        Difficult = "difficult", "difficult ground", "terrain difficile";
        Brush = "brush", "brush", "broussailles";
        Fields = "fields", "fields", "champs";
        Dunes = "dunes", "dunes", "dunes";
    }
}

vocabulary! {
    /// How hard a kind of ground is to move and fight in.
    pub enum Going {
        Open = "open", "open going", "terrain clair";
        Rough = "rough", "rough going", "terrain accidenté";
        Difficult = "difficult", "difficult going", "terrain difficile";
    }
}

vocabulary! {
    /// What a unit has to its front.
    #[derive(Default)]
    pub enum Obstacle {
        #[default]
        None = "none", "no obstacle", "aucun obstacle";
        Stakes = "stakes", "stakes", "pieux";
        Fortification = "fortification", "fortification", "fortification";
    }
}
