package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.game.engine.Choice;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.game.layers.These;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Type;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.language.SelectorNode;
import io.github.manarete.internal.model.numbers.Saturating;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * "This creature, a Swamp and a Forest": no object stands for two parts, and as many parts as possible get one (118.3,
 * 609.3).
 *
 * @param named those that are meant without a choice
 */
@SavedAs("effect.Selectors.Distinct")
public record Distinct(List<Selector> named, List<SelectorNodes.Picked> picks) implements Choice, SelectorNode {
    @Override
    public List<Entity> select(Scope scope) {
        return Stream.concat(named.stream(), picks.stream())
                .flatMap(part -> part.select(scope).stream())
                .distinct()
                .toList();
    }

    @Override
    public int fewest(Scope scope) {
        return Saturating.plus(named.size(), Saturating.sum(picks.stream().mapToInt(pick -> pick.fewest(scope))));
    }

    @Override
    public int timesAvailable(Scope scope, Predicate<Entity> usable) {
        if (named.stream().anyMatch(part -> Choice.timesAvailable(part, scope, usable) == 0)) {
            return 0;
        }
        List<Entity> taken = namedIn(scope);
        List<List<Integer>> once = places(picks, scope, usable.and(entity -> !taken.contains(entity)));
        int most = named.isEmpty() ? Integer.MAX_VALUE : 1;
        int times = once.isEmpty() ? most : 0;
        List<List<Integer>> places = new ArrayList<>(once);
        while (times < most && filled(places, 0) == places.size()) {
            times++;
            places.addAll(once);
        }
        return times;
    }

    @Override
    public List<Entity> choose(Resolution resolution) {
        Scope scope = resolution.scope();
        List<Entity> taken = new ArrayList<>(namedIn(scope));
        Predicate<Entity> free = entity -> !taken.contains(entity);
        for (int part = 0; part < picks.size(); part++) {
            SelectorNodes.Picked pick = picks.get(part);
            List<SelectorNodes.Picked> later = picks.subList(part + 1, picks.size());
            int least = resolution.amount(pick.least());
            int left = resolution.amount(pick.most());
            // Whatever a later part could use is picked singly, so that every answer leaves it enough.
            while (left > 0) {
                List<Integer> own = ids(pick, scope, free);
                List<List<Integer>> places = places(later, scope, free);
                int most = places.stream().allMatch(place -> Collections.disjoint(place, own)) ? left : 1;
                List<Integer> allowed = sparing(own, least, places);
                List<Entity> picked = new SelectorNodes.Picked(
                                pick.choosers(),
                                new Amount.Fixed(Math.min(least, most)),
                                new Amount.Fixed(most),
                                new SelectorNodes.Narrowed(pick.from(), new FilterNodes.Among(new These(allowed))))
                        .choose(resolution);
                taken.addAll(picked);
                least = Math.max(0, least - most);
                left = picked.isEmpty() ? 0 : left - most;
            }
        }
        return taken;
    }

    /** The candidates that leave as many places to be filled as any would. */
    private static List<Integer> sparing(List<Integer> own, int needed, List<List<Integer>> later) {
        List<List<Integer>> rest = new ArrayList<>(later);
        rest.addAll(Collections.nCopies(Math.max(0, Math.min(needed, own.size()) - 1), own));
        int best = needed == 0
                ? filled(rest, 0)
                : own.stream().mapToInt(id -> filled(rest, id)).max().orElse(0);
        return own.stream().filter(id -> filled(rest, id) == best).toList();
    }

    private List<Entity> namedIn(Scope scope) {
        return named.stream()
                .flatMap(part -> part.select(scope).stream())
                .distinct()
                .toList();
    }

    /** For each object that must be picked, the ids of its candidates. */
    private static List<List<Integer>> places(List<SelectorNodes.Picked> parts, Scope scope, Predicate<Entity> usable) {
        List<List<Integer>> places = new ArrayList<>();
        for (SelectorNodes.Picked part : parts) {
            List<Integer> ids = ids(part, scope, usable);
            // One more than it has candidates is enough to show that it cannot be met.
            places.addAll(Collections.nCopies(Math.max(0, Math.min(part.fewest(scope), ids.size() + 1)), ids));
        }
        return places;
    }

    private static List<Integer> ids(Selector part, Scope scope, Predicate<Entity> usable) {
        return part.select(scope).stream()
                .filter(scope.board()::exists)
                .filter(usable)
                .map(Entity::id)
                .toList();
    }

    /** The size of a largest matching of places to objects, without the object of this id. */
    private static int filled(List<List<Integer>> places, int without) {
        Map<Integer, List<Integer>> holders = new HashMap<>();
        places.forEach(place -> fill(place, holders, new HashSet<>(Set.of(without))));
        return holders.size();
    }

    private static boolean fill(List<Integer> place, Map<Integer, List<Integer>> holders, Set<Integer> tried) {
        for (int id : place) {
            List<Integer> holder = holders.get(id);
            if (tried.add(id) && (holder == null || fill(holder, holders, tried))) {
                holders.put(id, place);
                return true;
            }
        }
        return false;
    }

    @Override
    public Type type(Checker checker) {
        // The picks are made by this choice, wherever it stands.
        return Stream.concat(named.stream().map(checker::select), picks.stream().map(pick -> pick.type(checker)))
                .reduce(Type::or)
                .orElseThrow()
                .several();
    }

    @Override
    public NounPhrase describe(Printer printer) {
        return new NounPhrase.Definite(
                English.and(Stream.concat(named.stream(), picks.stream())
                                .map(printer::every)
                                .toList()) + " (all different)",
                true,
                false);
    }
}
