package io.github.manarete.internal.host.simulation;

/** How many of some games were won. */
public record WinRate(long wins, long games) {
    public static final WinRate NONE = new WinRate(0, 0);

    /** The normal quantile for 95% confidence. */
    private static final double Z = 1.959964;

    public WinRate {
        if (wins < 0 || wins > games) {
            throw new IllegalArgumentException(wins + " wins in " + games + " games is not possible");
        }
    }

    static WinRate of(boolean won) {
        return new WinRate(won ? 1 : 0, 1);
    }

    public WinRate plus(WinRate more) {
        return new WinRate(wins + more.wins, games + more.games);
    }

    /** From 0 to 1; 0 with no games. */
    public double share() {
        return (double) wins / Math.max(1, games);
    }

    /** The lower end of Wilson's 95% interval. */
    public double low() {
        return Math.max(0, bound(-Z));
    }

    /** Its upper end. */
    public double high() {
        return Math.min(1, bound(Z));
    }

    private double bound(double z) {
        return games == 0 ? z : (wins + z * z / 2 + z * Math.sqrt(wins * (1 - share()) + z * z / 4)) / (games + z * z);
    }
}
