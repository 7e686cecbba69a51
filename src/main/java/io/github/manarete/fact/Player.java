package io.github.manarete.fact;

/**
 * A player. Turn order is the order of ids.
 *
 * @param id names them throughout the game, from 1
 * @param name what they are called
 * @param life their life total (119)
 * @param landsPlayed how many lands they have played this turn (305.2)
 * @param drewFromEmptyLibrary whether they tried to since state-based actions were last checked (704.5b)
 * @param lost whether they have lost, and so have left the game
 */
public record Player(int id, String name, int life, int landsPlayed, boolean drewFromEmptyLibrary, boolean lost)
        implements Entity {
    /** A player who has done nothing yet. */
    public static Player of(int id, String name, int life) {
        return new Player(id, name, life, 0, false, false);
    }

    @Override
    public int controller() {
        return id;
    }

    /** The same player, with another life total. */
    public Player withLife(int value) {
        return new Player(id, name, value, landsPlayed, drewFromEmptyLibrary, lost);
    }

    /** The same player, having played so many lands this turn. */
    public Player withLandsPlayed(int value) {
        return new Player(id, name, life, value, drewFromEmptyLibrary, lost);
    }

    /** The same player, having tried to draw from an empty library or not. */
    public Player withDrewFromEmptyLibrary(boolean value) {
        return new Player(id, name, life, landsPlayed, value, lost);
    }

    /** The same player, out of the game. */
    public Player havingLost() {
        return new Player(id, name, life, landsPlayed, drewFromEmptyLibrary, true);
    }

    @Override
    public String toString() {
        return name;
    }
}
