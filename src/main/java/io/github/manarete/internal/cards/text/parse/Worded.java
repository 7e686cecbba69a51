package io.github.manarete.internal.cards.text.parse;

import java.util.List;

/** A meaning with its words in lower case, for where they serve as a label. */
public record Worded<T>(List<String> words, T value) {
    public String text() {
        return String.join(" ", words).replace("} {", "}{").replace(" 's", "'s").replace(" ,", ",");
    }
}
