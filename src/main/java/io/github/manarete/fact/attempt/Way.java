package io.github.manarete.fact.attempt;

import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A way to cast a spell.
 *
 * @param keywords those that allow it, or {@code alternative} for an alternative cost that has none
 * @param cost what is paid instead of the mana cost (118.9), or null to pay that
 * @param additional what casting it this way costs on top of that
 * @param form what it makes of the card, such as a face-down spell
 * @param flash whether it may be cast this way whenever an instant could
 * @param onCasting what happens to the spell as soon as it is on the stack
 */
public record Way(
        List<String> keywords, @Nullable Cost cost, Cost additional, Form form, boolean flash, Effect onCasting) {
    /** What stands between the keywords in {@link #keyword()}. */
    public static final String AND = " + ";

    /** For its mana cost, with nothing changed. */
    public static final Way NORMAL = new Way(List.of(), null, Cost.FREE, Form.PLAIN, false, Effect.NOTHING);
    /** "Without paying its mana cost", which is an alternative cost (118.9). */
    public static final Way WITHOUT_PAYING = of("alternative", Cost.FREE);

    public Way {
        keywords = List.copyOf(keywords);
    }

    /** For an alternative cost. */
    public static Way of(String keyword, Cost cost) {
        return new Way(List.of(keyword), cost, Cost.FREE, Form.PLAIN, false, Effect.NOTHING);
    }

    /** For the mana cost. */
    public static Way of(String keyword) {
        return new Way(List.of(keyword), null, Cost.FREE, Form.PLAIN, false, Effect.NOTHING);
    }

    /** Its name among the ways on offer: {@code normal}, or its keywords. */
    public String keyword() {
        return keywords.isEmpty() ? "normal" : String.join(AND, keywords);
    }

    /** Whether the spell is cast face down (708.4). */
    public boolean faceDown() {
        return form instanceof Form.FaceDown;
    }

    /** Whether the spell is cast with its back face up (712.11a). */
    public boolean transformed() {
        return form instanceof Form.Transformed;
    }

    /** Whether it leaves the card's characteristics as they are. */
    public boolean plain() {
        return form instanceof Form.Plain;
    }

    /** The same way, with one more additional cost (118.8). */
    public Way plus(Cost more) {
        return new Way(keywords, cost, additional.plus(more), form, flash, onCasting);
    }

    /** The same way, making something else of the card. */
    public Way as(Form value) {
        return new Way(keywords, cost, additional, value, flash, onCasting);
    }

    /** The same way, "as though it had flash". */
    public Way withFlash() {
        return new Way(keywords, cost, additional, form, true, onCasting);
    }

    /** With one more thing that happens as soon as the spell is on the stack. */
    public Way then(Effect effect) {
        return new Way(keywords, cost, additional, form, flash, both(onCasting, effect));
    }

    /** Both at once; nothing if that takes two alternative costs or two methods of casting (601.2b). */
    public Optional<Way> and(Way other) {
        if (this.equals(NORMAL) && other.equals(NORMAL)) {
            return Optional.of(NORMAL);
        }
        if ((cost != null && other.cost != null) || (!plain() && !other.plain())) {
            return Optional.empty();
        }
        return Optional.of(new Way(
                Stream.concat(keywords.stream(), other.keywords.stream()).toList(),
                cost == null ? other.cost : cost,
                additional.plus(other.additional),
                plain() ? other.form : form,
                flash || other.flash,
                both(onCasting, other.onCasting)));
    }

    private static Effect both(Effect first, Effect second) {
        return first.equals(Effect.NOTHING) ? second : second.equals(Effect.NOTHING) ? first : Effect.of(first, second);
    }
}
