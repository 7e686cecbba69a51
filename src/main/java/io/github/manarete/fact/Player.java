package io.github.manarete.fact;

/**
 * A player. Turn order is the order of ids.
 *
 * @param landsPlayed how many lands they have played this turn (305.2)
 * @param drewFromEmptyLibrary whether they tried to since state-based actions were last checked (704.5b)
 */
public record Player(int id, String name, int life, int landsPlayed, boolean drewFromEmptyLibrary, boolean lost)
        implements Entity {
    public static Player of(int id, String name, int life) {
        return new Player(id, name, life, 0, false, false);
    }

    @Override
    public int controller() {
        return id;
    }

    public Player withLife(int value) {
        return new Player(id, name, value, landsPlayed, drewFromEmptyLibrary, lost);
    }

    public Player withLandsPlayed(int value) {
        return new Player(id, name, life, value, drewFromEmptyLibrary, lost);
    }

    public Player withDrewFromEmptyLibrary(boolean value) {
        return new Player(id, name, life, landsPlayed, value, lost);
    }

    public Player havingLost() {
        return new Player(id, name, life, landsPlayed, drewFromEmptyLibrary, true);
    }

    @Override
    public String toString() {
        return name;
    }
}
