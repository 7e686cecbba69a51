package io.github.manarete.internal.oracle.grammar;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which reading is being tried wherever the words allow several. After a misreading, the latest choice is revised. */
final class Trail {
    private final Map<Object, Choice> choices = new HashMap<>();
    private final List<Choice> met = new ArrayList<>();

    private static final class Choice {
        private final int readings;
        private int taken;

        Choice(int readings) {
            this.readings = readings;
        }
    }

    int choose(Object place, int readings) {
        Choice choice = choices.computeIfAbsent(place, key -> new Choice(readings));
        if (!met.contains(choice)) {
            met.add(choice);
        }
        return choice.taken;
    }

    /** Goes on to the next way to read the whole; false if there is none. */
    boolean advance() {
        for (int place = met.size() - 1; place >= 0; place--) {
            Choice choice = met.get(place);
            if (++choice.taken < choice.readings) {
                met.clear();
                return true;
            }
            choice.taken = 0;
        }
        return false;
    }
}
