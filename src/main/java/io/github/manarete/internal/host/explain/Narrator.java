package io.github.manarete.internal.host.explain;

import io.github.manarete.fact.AbilityId;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.Fact;
import io.github.manarete.fact.GameOver;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Trigger;
import io.github.manarete.fact.event.BeginStep;
import io.github.manarete.fact.event.BeginTurn;
import io.github.manarete.fact.event.GainLife;
import io.github.manarete.fact.event.LoseLife;
import io.github.manarete.internal.drools.consult.Finding;
import io.github.manarete.internal.drools.consult.Findings;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import io.github.manarete.internal.game.engine.ApplicableReplacement;
import io.github.manarete.internal.game.engine.CouldProduce;
import io.github.manarete.internal.game.engine.Observer;
import io.github.manarete.internal.game.engine.SettingUp;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.Match;

/**
 * Observes one game and tells it, remark by remark. All that it says comes from the rules that fired or failed to, so
 * a user's rules are explained like the built-in ones. It sees hidden information. It belongs to its game's thread.
 */
public final class Narrator implements Observer {
    private static final int MOST_CITED = 2;

    private final Consumer<Remark> sink;
    private final NearMisses nearMisses;
    private final HouseRuleNotes houseRules;
    private final LayerNotes appearances = new LayerNotes();
    private final Map<Refusal, RuleInfo> refusedBy = new HashMap<>();
    private final Map<AbilityId, RuleInfo> offeredBy = new HashMap<>();
    private final Set<AbilityId> applied = new HashSet<>();
    private final Map<Event, List<NearMisses.Miss>> unreplaced = new HashMap<>();
    private final Map<Event, Set<Citation>> carriedOutBy = new HashMap<>();
    /**
     * A task that has to ask is run again, and consults the rules again. These have been said since anything happened.
     */
    private final Set<Remark> said = new HashSet<>();

    private final Observer ofTries = new Tries();
    private @Nullable Watched watched;
    private @Nullable Remark last;
    private boolean resolving;
    private boolean ended;

    private record Watched(Board board, EventWording wording, TriggerNotes triggers) {}

    /** Of what is only tried, it keeps which rule gave each refusal. */
    private final class Tries implements Observer {
        @Override
        public Observer imagining() {
            return this;
        }

        @Override
        public void found(Object subject, Finding<?> finding) {
            Narrator.this.found(subject, finding);
        }
    }

    /** A narrator for a game that is played by these rules. */
    public Narrator(RuleBase rules, Consumer<Remark> sink) {
        this.sink = remark -> {
            // A permission is looked up both before and after the card moves to the stack.
            if (remark.kind() != Remark.Kind.RULING || !remark.equals(last)) {
                last = remark;
                sink.accept(remark);
            }
        };
        this.nearMisses = new NearMisses(rules);
        this.houseRules = new HouseRuleNotes(rules);
    }

    /** Whether the remark that is being made is part of the resolution of a spell or ability. */
    public boolean resolving() {
        return resolving;
    }

    /** Says what it was holding back. Call it whenever the game waits for an answer, and when it is over. */
    public void flush() {
        if (watched == null || settingUp()) {
            return;
        }
        Board board = watched.board();
        appearances.changes(board).forEach(sink);
        tellTriggers();
        GameOver over = board.find(GameOver.class, Fact.ONLY);
        if (over != null && !ended) {
            ended = true;
            String text = over.winner() == 0 ? "The game is a draw" : wording().name(over.winner()) + " wins the game";
            sink.accept(new Remark(
                    Remark.Kind.RULING, text, List.of(Citation.ofNumbers(List.of("104.1"))), List.of(), null));
        }
    }

    /** A refusal with the rule that gave it, if one did. */
    public Remark refusal(Refusal refusal) {
        RuleInfo rule = refusedBy.get(refusal);
        List<Citation> numbers = refusal.rules().isEmpty() ? List.of() : List.of(Citation.ofNumbers(refusal.rules()));
        return new Remark(
                Remark.Kind.WHY_NOT,
                refusal.reason(),
                rule == null ? numbers : List.of(Citation.of(rule)),
                List.of(),
                null);
    }

    @Override
    public void watching(Board board) {
        if (watched == null || !watched.board().equals(board)) {
            EventWording wording = new EventWording(board);
            watched = new Watched(board, wording, new TriggerNotes(wording, nearMisses));
            // Of a game that is under way, it tells only what happens from now on.
            appearances.changes(board);
            ended = board.find(GameOver.class, Fact.ONLY) != null;
        }
    }

    @Override
    public Observer imagining() {
        return ofTries;
    }

    @Override
    public void fired(RuleInfo rule, Match match) {
        if (rule.group().equals(AgendaGroup.APPLY.drlName()) || rule.group().equals(AgendaGroup.RESULTS.drlName())) {
            for (Object fact : match.getObjects()) {
                if (fact instanceof Event event) {
                    carriedOutBy
                            .computeIfAbsent(event, key -> new TreeSet<>(Comparator.comparing(Citation::toString)))
                            .add(Citation.of(rule));
                }
            }
        }
    }

    @Override
    public void found(Object subject, Finding<?> finding) {
        if (finding.value() instanceof Refusal refusal) {
            refusedBy.put(refusal, finding.rule());
        } else if (finding.value() instanceof ApplicableReplacement offer) {
            offeredBy.put(offer.context().ability(), finding.rule());
        }
    }

    @Override
    public void consulted(AgendaGroup group, List<?> subjects, Findings findings, KieSession session) {
        if (settingUp()) {
            subjects.stream()
                    .filter(subject -> group == AgendaGroup.TURN)
                    .flatMap(subject -> findings.of(subject, Object.class).stream())
                    .filter(finding -> finding.rule().house())
                    .forEach(finding -> sayOnce(FindingNotes.plain(finding, wording())));
            return;
        }
        houseRules.overruled(group, subjects, session).forEach(this::sayOnce);
        switch (group) {
            case REPLACE -> only(Event.class, subjects).forEach(event -> proposed(event, findings, session));
            case TRIGGER ->
                only(Event.class, subjects).forEach(event -> triggers().matched(event, findings, session));
            case MULTIPLY ->
                only(Trigger.class, subjects).forEach(trigger -> triggers().weighed(trigger, findings, session));
            case RESULTS, APPLY -> {
                // The events themselves are told when they have happened.
            }
            default -> FindingNotes.of(group, subjects, findings, wording()).forEach(this::sayOnce);
        }
    }

    private static <T> Stream<T> only(Class<T> type, List<?> subjects) {
        return subjects.stream().filter(type::isInstance).map(type::cast);
    }

    private void proposed(Event event, Findings findings, KieSession session) {
        // Most turns skip most of combat.
        boolean combat = event instanceof BeginStep begin && begin.step().combat();
        findings.of(event, Refusal.class).stream()
                .filter(refusal -> !combat || !refusal.rule().builtIn())
                .forEach(refusal -> sayOnce(Remark.of(
                        Remark.Kind.WHY_NOT,
                        "It does not happen that " + wording().of(event) + ": "
                                + refusal.value().reason(),
                        refusal.rule())));
        unreplaced.put(event, nearMisses.of(AgendaGroup.REPLACE, event, findings, session));
    }

    @Override
    public void replacing(Event event, ApplicableReplacement offer) {
        if (!settingUp()) {
            applied.add(offer.context().ability());
            said.clear();
            sayOnce(replacement(event, offer, offeredBy.get(offer.context().ability()), wording()));
        }
    }

    static Remark replacement(Event event, ApplicableReplacement offer, @Nullable RuleInfo rule, EventWording wording) {
        boolean house =
                rule != null && rule.house() && offer.context().ability().source() == 0;
        String who = house
                ? "A house rule"
                : offer.context().ability().source() == 0
                        ? "A rule of the game"
                        : EventWording.name(offer.context().source());
        String text = who + " applies" + EventWording.quoted(offer.text()) + " as " + wording.of(event);
        if (offer.effect() instanceof ApplicableReplacement.Instead instead) {
            text = who + " replaces \"" + wording.of(event) + "\" with "
                    + (instead.events().isEmpty()
                            ? "nothing"
                            : EventWording.and(instead.events().stream()
                                    .map(other -> '"' + wording.of(other) + '"')
                                    .toList()));
        }
        return rule == null ? Remark.of(Remark.Kind.REPLACEMENT, text) : Remark.of(Remark.Kind.REPLACEMENT, text, rule);
    }

    @Override
    public void happened(List<Event> events) {
        if (!settingUp()) {
            events.forEach(this::tell);
            flush();
        }
        carriedOutBy.clear();
        unreplaced.clear();
        applied.clear();
        said.clear();
    }

    private void tell(Event event) {
        if (event instanceof BeginTurn) {
            houseRules.newTurn();
        }
        boolean step = event instanceof BeginStep || event instanceof BeginTurn;
        List<NearMisses.Miss> misses = unreplaced.getOrDefault(event, List.of()).stream()
                .filter(miss -> !step && !applied.contains(miss.ability().id()))
                .toList();
        sink.accept(new Remark(
                step ? Remark.Kind.STEP : Remark.Kind.EVENT,
                wording().of(event) + aftermath(event),
                citations(event),
                NearMisses.tell(misses, wording(), "replace it"),
                event));
    }

    private List<Citation> citations(Event event) {
        List<String> numbers = EventWording.numbersOf(event);
        return carriedOutBy
                .getOrDefault(event, numbers.isEmpty() ? Set.of() : Set.of(Citation.ofNumbers(numbers)))
                .stream()
                .limit(MOST_CITED)
                .toList();
    }

    private String aftermath(Event event) {
        Board board = watched().board();
        if (event instanceof GainLife || event instanceof LoseLife) {
            return " and is at " + board.player(event.player()).life();
        }
        return event instanceof BeginTurn ? " (turn " + board.turn().number() + ")" : "";
    }

    @Override
    public void triggered(Trigger trigger, int times) {
        triggers().triggered(trigger, times);
    }

    @Override
    public void removed(StackObject object, List<Refusal> why) {
        said.clear();
        sayOnce(new Remark(
                Remark.Kind.WHY_NOT,
                EventWording.onStack(object) + " is removed from the stack",
                List.of(Citation.ofNumbers(List.of("603.3d"))),
                why.stream().map(this::refusal).toList(),
                null));
        said.clear();
    }

    @Override
    public void resolved(StackObject object) {
        flush();
        resolving = false;
        said.clear();
    }

    @Override
    public void askedWhatItCouldProduce(int permanent, CouldProduce search) {
        if (!settingUp()) {
            CouldProduceNotes inquest = new CouldProduceNotes(wording());
            search.retrace(permanent, inquest);
            sayOnce(inquest.verdict(permanent));
        }
    }

    private void sayOnce(Remark remark) {
        if (said.add(remark)) {
            tellTriggers();
            sink.accept(remark);
            resolving |= remark.kind() == Remark.Kind.RESOLUTION;
        }
    }

    private void tellTriggers() {
        triggers().take().stream()
                .filter(remark -> remark.kind() != Remark.Kind.WHY_NOT || said.add(remark))
                .forEach(sink);
    }

    private boolean settingUp() {
        Board board = watched().board();
        return board.find(SettingUp.class, Fact.ONLY) != null
                || board.all(Player.class).isEmpty();
    }

    private Watched watched() {
        return Objects.requireNonNull(watched, "a narrator is told of its game before anything happens in it");
    }

    private EventWording wording() {
        return watched().wording();
    }

    private TriggerNotes triggers() {
        return watched().triggers();
    }
}
