package io.github.manarete.internal.suite.playing;

import static java.util.stream.Collectors.joining;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Action;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.model.state.State;
import io.github.manarete.internal.suite.answers.AnswerQueue;
import io.github.manarete.internal.suite.model.Name;
import io.github.manarete.internal.suite.model.Reference;
import io.github.manarete.internal.suite.model.ScriptedAction.Use;
import io.github.manarete.internal.suite.model.ScriptedAction.Verb;
import io.github.manarete.internal.suite.names.FailureText;
import io.github.manarete.internal.suite.names.Fragments;
import io.github.manarete.internal.suite.names.GameWords;
import io.github.manarete.internal.suite.names.Matching;
import io.github.manarete.internal.suite.names.ReferenceFinder;
import io.github.manarete.internal.suite.playing.GivenAnswer.Origin;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Casts, plays, activates and taps, for a step or for {@code can} and {@code cannot}. */
final class Uses {
    private final ScenarioGame table;
    private final Respondent respondent;
    private final Passing passing;

    /** Each object is tried in turn from the same position, and they need not be sought again for each. */
    private @Nullable Found latest;

    private record Found(Use use, State state, List<GameObject> candidates) {}

    Uses(ScenarioGame table, Respondent respondent, Passing passing) {
        this.table = table;
        this.respondent = respondent;
        this.passing = passing;
    }

    LegalWaySearch.Verdict play(Use use) {
        if (use.verb() == Verb.ACTIVATE && use.choices().ability() == null) {
            requireOneMeaning(use);
        }
        return LegalWaySearch.play(table, trail -> attempt(use, false, trail, ability -> true));
    }

    LegalWaySearch.Verdict judge(Use use) {
        Name fragment = use.choices().ability();
        if (fragment != null) {
            requireSomeAbility(use, fragment);
        }
        return LegalWaySearch.judge(table, trail -> attempt(use, true, trail, ability -> true));
    }

    /** An object may have lost an ability, or not have been granted it. One that no text speaks of is a typo. */
    private void requireSomeAbility(Use use, Name fragment) {
        Board board = table.board();
        List<AbilityDefinition> own = abilitiesOf(table.referents().candidates(use.object(), board).stream()
                .map(table::withSpecialActions)
                .toList());
        Predicate<List<AbilityDefinition>> fits =
                abilities -> !Fragments.best(abilities, fragment, AbilityDefinition::keyword, AbilityDefinition::text)
                        .isEmpty();
        if (!fits.test(own)
                && !GameWords.isAbility(fragment.text())
                && !fits.test(abilitiesOf(ReferenceFinder.everything(board)))) {
            throw table.error(
                    "no ability in this game has \"" + fragment + "\" in its text",
                    "Use a few words of one of these: "
                            + own.stream()
                                    .map(AbilityDefinition::text)
                                    .distinct()
                                    .collect(joining(" | ")));
        }
    }

    /** Those that the objects have, and those that are printed on them. */
    private static List<AbilityDefinition> abilitiesOf(List<GameObject> objects) {
        return objects.stream()
                .flatMap(object ->
                        Stream.concat(Stream.of(object.characteristics()), object.card().definition().faces().stream()))
                .flatMap(face -> face.abilities().stream())
                .toList();
    }

    private void requireOneMeaning(Use use) {
        List<String> texts = table.referents().candidates(use.object(), table.board()).stream()
                .flatMap(object -> abilities(use, object, false).stream().map(object.abilities()::get))
                .filter(ability -> !ability.manaAbility())
                .map(AbilityDefinition::text)
                .distinct()
                .toList();
        if (texts.size() < 2) {
            return;
        }
        AnswerQueue queue = table.queue();
        List<String> legal = texts.stream()
                .filter(text -> LegalWaySearch.judge(
                                table,
                                trail -> attempt(use, false, trail, ability -> ability.text()
                                        .equals(text)))
                        .legal())
                .toList();
        table.queue(queue);
        if (legal.size() > 1) {
            throw table.error(
                    "several abilities of " + use.object() + " could be meant: " + String.join(" | ", legal),
                    "Add \"ability\" with a few words of one of them.");
        }
    }

    private void attempt(Use use, boolean open, ChoiceWalk trail, Predicate<AbilityDefinition> allowed) {
        passing.toPriorityOf(use.by());
        GameObject object = trail.pick(candidates(use));
        Action action =
                switch (use.verb()) {
                    case CAST -> new Action.Cast(object.id(), trail.pick(faces(use, object, open)));
                    case PLAY -> new Action.PlayLand(object.id(), trail.pick(faces(use, object, open)));
                    case ACTIVATE ->
                        new Action.Activate(object.id(), trail.pick(activatable(use, object, open, allowed)));
                    case TAP -> tap(use, object, trail);
                };
        table.answer(action, Origin.STEP);
        boolean anyCosts = open && use.choices().with() == null;
        Announcement announcement = new Announcement(
                table, respondent, trail, use, anyCosts ? Announcement.Costs.OPEN : Announcement.Costs.NONE);
        while (!table.atRest()) {
            if (table.question().announcing()) {
                announcement.answer();
            } else {
                respondent.respond();
            }
        }
        announcement.finish();
    }

    /** The objects to try. Below the top of a library, one of each card is enough. */
    @SuppressWarnings("ReferenceEquality") // States are immutable, so the same instance means no change.
    private List<GameObject> candidates(Use use) {
        State state = table.mark().game().state();
        if (latest == null || latest.use() != use || latest.state() != state) {
            latest = new Found(use, state, findCandidates(use));
        }
        return latest.candidates();
    }

    private List<GameObject> findCandidates(Use use) {
        Board board = table.board();
        Set<Object> buried = new HashSet<>();
        List<GameObject> candidates = table.referents().candidates(use.object(), board).stream()
                .map(object -> use.verb() == Verb.ACTIVATE ? table.withSpecialActions(object) : object)
                .filter(object -> object.zone() != Zone.LIBRARY
                        || board.library(object.owner()).get(0).id() == object.id()
                        || buried.add(Map.entry(object.owner(), object.card().definition())))
                .toList();
        if (candidates.isEmpty()) {
            throw new IllegalAnswerException(
                    List.of(new Refusal(List.of(), "there is no " + use.object() + " in the game")));
        }
        return candidates;
    }

    private static List<Integer> faces(Use use, GameObject object, boolean open) {
        CardDefinition card = object.card().definition();
        Name face = use.choices().face();
        if (face != null) {
            int index = ReferenceFinder.face(card, face.text());
            if (index < 0) {
                throw new IllegalAnswerException("601.3", card.name() + " has no face called " + face);
            }
            return List.of(index);
        }
        int named = ReferenceFinder.face(
                card,
                use.object() instanceof Reference.Described described
                        ? String.valueOf(described.card())
                        : use.object().toString());
        // The name of a front face is also the name of the whole card, of which a land play or a keyword picks the
        // face.
        boolean wholeCard = card.layout() != CardDefinition.Layout.SPLIT
                && (open || use.verb() == Verb.PLAY || use.choices().with() != null || object.zone() != Zone.HAND);
        return named > 0 || (named == 0 && !wholeCard)
                ? List.of(named)
                : Matching.placesWhere(card.faces(), each -> true);
    }

    private static List<Integer> activatable(
            Use use, GameObject object, boolean open, Predicate<AbilityDefinition> allowed) {
        List<Integer> places = abilities(use, object, open).stream()
                .filter(place -> allowed.test(object.abilities().get(place)))
                .toList();
        if (places.isEmpty()) {
            throw noSuchAbility(use, object, "602.2", "activated ability");
        }
        return places;
    }

    /** With no fragment: those that function where the object is, and of those the ones that {@code tap} is not for. */
    private static List<Integer> abilities(Use use, GameObject object, boolean open) {
        List<Integer> places = Fragments.abilities(object, use.choices().ability(), AbilityDefinition::activated);
        if (use.choices().ability() != null) {
            return places;
        }
        List<Integer> here = preferring(
                places, place -> object.abilities().get(place).zones().contains(object.zone()));
        return open
                ? here
                : preferring(here, place -> !object.abilities().get(place).manaAbility());
    }

    private static List<Integer> preferring(List<Integer> places, Predicate<Integer> test) {
        List<Integer> preferred = places.stream().filter(test).toList();
        return preferred.isEmpty() ? places : preferred;
    }

    private static Action tap(Use use, GameObject object, ChoiceWalk trail) {
        List<Integer> places =
                Fragments.abilities(object, use.choices().ability(), ability -> ability.manaAbility() && taps(ability));
        if (places.isEmpty()) {
            throw noSuchAbility(use, object, "106.12", "mana ability with {T} in its cost");
        }
        // The engine picks among them by the mana that is wanted; each alone is for what the other keys say.
        List<List<Integer>> tries = new ArrayList<>(List.of(places));
        if (places.size() > 1) {
            places.forEach(place -> tries.add(List.of(place)));
        }
        return new Action.ActivateForMana(
                object.id(), trail.pick(tries), use.choices().mana());
    }

    static boolean taps(AbilityDefinition ability) {
        return ability.behavior() instanceof Behavior.Activated activated
                && activated.cost().tap();
    }

    private static IllegalAnswerException noSuchAbility(Use use, GameObject object, String rule, String what) {
        Name fragment = use.choices().ability();
        return new IllegalAnswerException(
                rule,
                FailureText.entity(object) + " has no " + what + (fragment == null ? "" : " like \"" + fragment + '"'));
    }
}
