package io.github.manarete.internal.host.wording;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Mana;
import io.github.manarete.fact.ManaType;
import io.github.manarete.fact.Option;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Question;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The ids of a masked question, its options and its answers. They are part of the protocol, and never change. */
public final class AnswerIds {
    /** What stands between the parts of an answer. */
    public static final String AND = "|";

    /** The answer that picks nothing, or pays with no mana ability. */
    public static final String NONE = "none";

    private static final String NAME = "name:";
    private static final String PAY = "pay";
    private static final Pattern ACTION = Pattern.compile("(cast|play|activate):(\\d{1,9}):(\\d{1,9})");
    private static final Pattern FOR_MANA = Pattern.compile("tap:(\\d{1,9}):([\\d,]{0,200})(?::([WUBRGC]{0,999}))?");
    private static final Pattern CONCEDE = Pattern.compile("concede:(\\d{1,9})");
    private static final Pattern NUMBER = Pattern.compile("number:(-?\\d{1,10})");
    private static final Pattern SHARE = Pattern.compile("(.*)=(\\d{1,10})");

    private final Question question;
    private final List<String> options = new ArrayList<>();
    private final Map<String, Integer> places = new HashMap<>();

    AnswerIds(Question question) {
        this.question = question;
        Map<String, Integer> seen = new HashMap<>();
        for (Option option : question.options()) {
            String id = of(option);
            int times = seen.merge(id, 1, Integer::sum);
            String own = times == 1 ? id : id + "#" + times;
            places.put(own, options.size());
            options.add(own);
        }
    }

    /** The name of a constant as the protocol spells it. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String question() {
        boolean varied =
                switch (question.kind()) {
                    case CHOOSE, MAY, NUMBER, OPTIONAL_COST, CARD_ORDER -> true;
                    default -> false;
                };
        int source = question.source().id();
        return word(question.kind())
                + (source == 0 ? "" : ":" + source)
                + (varied ? ":" + question.prompt().toLowerCase(Locale.ROOT).replace(' ', '-') : "");
    }

    public List<String> options() {
        return Collections.unmodifiableList(options);
    }

    /** An option's id, were it the only one of its sort. */
    public static String of(Option option) {
        if (option instanceof Option.Thing thing) {
            return of(thing.entity());
        } else if (option instanceof Option.Word word) {
            return "word:" + word.word().replace(AND, "/").replace('#', '_');
        } else if (option instanceof Option.Mode mode) {
            return "mode:" + mode.number();
        } else if (option instanceof Option.OfMana mana) {
            return "mana:" + letters(mana.mana());
        } else if (option instanceof Option.OfAbility ability) {
            return "ability:" + ability.source().id() + ":"
                    + Integer.toHexString(ability.text().hashCode());
        } else if (option instanceof Option.Pair pair) {
            return "pair:" + pair.with().id() + ":" + pair.at().id();
        }
        return of(((Option.Share) option).entity());
    }

    private static String of(Entity entity) {
        return (entity instanceof Player ? "player:" : "object:") + entity.id();
    }

    /** A letter for each mana. */
    public static String letters(Mana mana) {
        return ManaType.ALL.stream()
                .map(type -> type.name().repeat(mana.count(type)))
                .collect(Collectors.joining());
    }

    /** @throws IllegalArgumentException if it picks or shares among options that the question does not have */
    public String of(Answer answer) {
        if (answer instanceof Action action) {
            return of(action);
        } else if (answer instanceof Answer.Name name) {
            return NAME + name.name();
        } else if (answer instanceof Answer.Quantity number) {
            return "number:" + number.value();
        } else if (answer instanceof Answer.Payment payment) {
            return payment.automatic()
                    ? PAY
                    : joined(payment.activations().stream().map(AnswerIds::of));
        } else if (answer instanceof Answer.Shares shares) {
            return joined(IntStream.range(0, shares.amounts().size())
                    .mapToObj(place -> option(place) + "=" + shares.amounts().get(place)));
        }
        Stream<Integer> picks = ((Answer.Picks) answer).places().stream();
        return joined((question.kind().shape() == Question.Shape.ORDER ? picks : picks.sorted()).map(this::option));
    }

    private static String of(Action action) {
        if (action instanceof Action.Cast cast) {
            return "cast:" + cast.object() + ":" + cast.face();
        } else if (action instanceof Action.PlayLand play) {
            return "play:" + play.object() + ":" + play.face();
        } else if (action instanceof Action.Activate activate) {
            return "activate:" + activate.object() + ":" + activate.ability();
        } else if (action instanceof Action.ActivateForMana tap) {
            Mana mana = tap.mana();
            return "tap:" + tap.object() + ":"
                    + tap.abilities().stream().map(String::valueOf).collect(Collectors.joining(","))
                    + (mana == null ? "" : ":" + letters(mana));
        }
        return action instanceof Action.Concede concede ? "concede:" + concede.player() : "pass";
    }

    private String option(int place) {
        if (place < 0 || place >= options.size()) {
            throw new IllegalArgumentException("the question has no option at the place " + place);
        }
        return options.get(place);
    }

    private static String joined(Stream<String> parts) {
        String id = parts.collect(Collectors.joining(AND));
        return id.isEmpty() ? NONE : id;
    }

    /**
     * The answer with this id, be it legal or not.
     *
     * @throws IllegalArgumentException if it is no answer of the question's shape
     */
    public Answer parse(String id) {
        Matcher concede = CONCEDE.matcher(id);
        if (concede.matches()) {
            return new Action.Concede(Integer.parseInt(concede.group(1)));
        }
        List<String> parts = id.equals(NONE) ? List.of() : List.of(StringUtils.splitPreserveAllTokens(id, AND));
        if (id.isEmpty()) {
            throw notAn("answer", id);
        }
        return switch (question.kind().shape()) {
            case ACTION -> action(id);
            case PAYMENT ->
                id.equals(PAY)
                        ? Answer.Payment.AUTOMATIC
                        : new Answer.Payment(
                                false, parts.stream().map(this::forMana).toList());
            case NUMBER -> new Answer.Quantity(integer(matching(NUMBER, id).group(1)));
            case SUBSET, ORDER ->
                question.namesCard() && id.startsWith(NAME)
                        ? new Answer.Name(id.substring(NAME.length()))
                        : new Answer.Picks(parts.stream().map(this::place).toList());
            case DIVISION -> shares(parts);
        };
    }

    private Action action(String id) {
        if (id.equals("pass")) {
            return Action.PASS;
        }
        if (id.startsWith("tap:")) {
            return forMana(id);
        }
        Matcher action = matching(ACTION, id);
        int object = integer(action.group(2));
        int which = integer(action.group(3));
        return switch (action.group(1)) {
            case "cast" -> new Action.Cast(object, which);
            case "play" -> new Action.PlayLand(object, which);
            default -> new Action.Activate(object, which);
        };
    }

    private Action.ActivateForMana forMana(String id) {
        Matcher tap = matching(FOR_MANA, id);
        return new Action.ActivateForMana(
                integer(tap.group(1)),
                Stream.of(StringUtils.split(tap.group(2), ','))
                        .map(this::integer)
                        .toList(),
                tap.group(3) == null ? null : Mana.of(tap.group(3)));
    }

    /** An option that is left out gets nothing. */
    private Answer shares(List<String> parts) {
        Map<Integer, Integer> amounts = new HashMap<>();
        for (String part : parts) {
            Matcher share = matching(SHARE, part);
            if (amounts.put(place(share.group(1)), integer(share.group(2))) != null) {
                throw new IllegalArgumentException(share.group(1) + " is given two shares");
            }
        }
        return new Answer.Shares(IntStream.range(0, options.size())
                .mapToObj(place -> amounts.getOrDefault(place, 0))
                .toList());
    }

    private int place(String option) {
        Integer place = places.get(option);
        if (place == null) {
            throw notAn("option", option);
        }
        return place;
    }

    private int integer(String digits) {
        try {
            return Integer.parseInt(digits);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(digits + " is too large for an answer to " + question(), e);
        }
    }

    private Matcher matching(Pattern form, String id) {
        Matcher matcher = form.matcher(id);
        if (!matcher.matches()) {
            throw notAn("answer", id);
        }
        return matcher;
    }

    private IllegalArgumentException notAn(String what, String id) {
        return new IllegalArgumentException('"' + StringUtils.abbreviate(id, 100) + "\" is not the id of an " + what
                + " that fits the question " + question());
    }
}
