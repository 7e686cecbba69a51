package io.github.manarete.internal.oracle.grammar;

import io.github.manarete.effect.Amounts;
import io.github.manarete.effect.Filters;
import io.github.manarete.effect.Flow;
import io.github.manarete.effect.Lasting;
import io.github.manarete.effect.Past;
import io.github.manarete.effect.Selectors;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Duration;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.Enters;
import io.github.manarete.fact.event.PutInto;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** All that the words of one ability have established so far. Meanings read it and add to it. */
public final class Discourse {
    private static final Mention YOU = Mention.player(Selectors.you(), Mention.Role.YOU, false);

    /** What may be amended: that the last sentence put something onto the battlefield. */
    public static final String BROUGHT = "brought";

    private static final String OUTLASTS = "outlasts";

    private final Face face;
    private final Jottings jottings;
    private final String text;
    private final Mentions mentions;
    private final Script script;
    private final Quantities quantities;
    private final Forks forks;
    private final Map<String, List<String>> hooks = new HashMap<>();
    private final Map<String, Integer> hooked = new HashMap<>();
    private final Map<Selector, Selector> cards = new HashMap<>();
    private final Map<String, String> outcomes = new HashMap<>();
    private final Map<String, Mention> remembered = new HashMap<>();
    private Mention actor = YOU;
    private @Nullable Mention subject;
    private Zone zone = Zone.BATTLEFIELD;
    private @Nullable Duration duration;
    private @Nullable Duration lastDuration;
    private boolean undated;
    private int sentenceBegan;
    private boolean paying;
    private final Set<Selector> fixed = new HashSet<>();

    /** When the instructions began that may not be carried out; 0 outside such instructions. */
    private int conditionalSince;

    private @Nullable Function<Amount, Effect> created;
    private @Nullable Discourse outer;
    private final List<Selector> picks = new ArrayList<>();

    Discourse(Face face, Jottings jottings, String text) {
        this.face = face;
        this.jottings = jottings;
        this.text = text;
        this.script = new Script(jottings);
        this.mentions = new Mentions(script);
        this.quantities = new Quantities(jottings, script);
        this.forks = new Forks(jottings);
    }

    Trail trail() {
        return jottings.trail;
    }

    /** For another ability in the same paragraph. */
    public Discourse afresh() {
        return new Discourse(face, jottings, text);
    }

    public Face face() {
        return face;
    }

    /** The whole paragraph, which is the label of its abilities. */
    public String text() {
        return text;
    }

    public Mentions mentions() {
        return mentions;
    }

    public Script script() {
        return script;
    }

    public Quantities quantities() {
        return quantities;
    }

    public Forks forks() {
        return forks;
    }

    /** A name for a note that no other has. */
    public String newName() {
        return jottings.newName();
    }

    /** The object speaks of itself. */
    public Mention self() {
        return mentions.latest(mention -> mention.role() == Mention.Role.SELF)
                .orElseGet(() -> mentions.add(Mention.of(Selectors.self(), Mention.Role.SELF, false, Set.of())));
    }

    /** For words that are about the same ability as another discourse's, but come before its instructions in time. */
    public Discourse functioningLike(Discourse other) {
        outer = other;
        self();
        return this;
    }

    /** Where the ability functions (113.6). */
    public Zone zone() {
        return zone;
    }

    public void functionsIn(Zone value) {
        zone = value;
        if (outer != null) {
            outer.functionsIn(value);
        }
    }

    /** A sentence begins, perhaps with its duration, as in "Until end of turn, ...". */
    public <T> T sentence(@Nullable Duration leading, Meaning<T> words) {
        Duration outer = duration;
        duration = leading == null ? outer : leading;
        undated = false;
        T meaning = words.in(this);
        duration = outer;
        return meaning;
    }

    /** How long an effect lasts: as its clause says, or else as its sentence does, or else for good (611.2a). */
    public Duration lasting(Optional<Duration> stated) {
        Misreading.unless(!undated || stated.isEmpty(), "the duration may be that of the earlier effect too");
        undated = stated.isEmpty() && duration == null;
        lastDuration = stated.orElse(duration);
        return lastDuration == null ? Lasting.indefinitely() : lastDuration;
    }

    /** A sentence that takes the place of the last, whose duration it keeps unless it has its own. */
    public <T> T insteadOfLast(Meaning<T> words) {
        return sentence(lastDuration, words);
    }

    /** Words to which the duration of the sentence around them does not apply. */
    public <T> T undated(Meaning<T> words) {
        Duration outer = duration;
        duration = null;
        undated = false;
        T meaning = words.in(this);
        duration = outer;
        return meaning;
    }

    /** Whether the sentence began with a duration. */
    public boolean dated() {
        return duration != null;
    }

    /** The player or players who do what the present clause says. */
    public Selector actors() {
        return actor.acted();
    }

    /** The one player who does it. If several do, the clause becomes one that each of them does, all at once. */
    public Selector actor() {
        return actor.plural()
                ? mentions.aside(() -> mentions.required(
                                mention -> mention.role() == Mention.Role.EACH && mention.mayBePlayer()))
                        .acted()
                : actor.acted();
    }

    /** An effect that says "you", done by whoever the present clause says. */
    public Effect byActor(Effect effect) {
        return Flow.performedBy(actor(), effect);
    }

    public <T> T doneBy(Mention who, Meaning<T> words) {
        Mention outer = actor;
        actor = who;
        T meaning = words.in(this);
        actor = outer;
        return meaning;
    }

    public <T> T doneByYou(Meaning<T> words) {
        return doneBy(YOU, words);
    }

    /** What the present predicate is about. */
    public Mention subject() {
        return Objects.requireNonNull(subject, "a predicate is read only after its subject");
    }

    public Optional<Mention> anySubject() {
        return Optional.ofNullable(subject);
    }

    public <T> T about(Mention what, Meaning<T> words) {
        Mention outer = subject;
        subject = what;
        T meaning = words.in(this);
        subject = outer;
        return meaning;
    }

    /** Instructions that have their own targets, as a spell, a mode or a reflexive trigger has. */
    public Effect withOwnTargets(Meaning<Effect> words) {
        return script.withOwnTargets(() -> clause(words));
    }

    /** One instruction, after whatever it needs noted first. */
    public Effect clause(Meaning<Effect> words) {
        mentions.nextClause();
        return script.clause(() -> words.in(this));
    }

    /** Mentions objects that could be others later on. If a later word refers to them, they are noted now. */
    public Mention pinned(Mention mention) {
        if (!script.resolving()) {
            return mentions.add(mention);
        }
        String name = newName();
        Mention noted = mentions.add(mention.as(Selectors.noted(name)), () -> jottings.use(name));
        if (!jottings.used(name)) {
            return mention;
        }
        fixed.add(noted.acted());
        script.prepare(Flow.note(name, mention.acted()));
        return noted;
    }

    /** Mentions what a player picks now, before the rest of the clause. */
    public Mention picked(Selector choice, boolean plural, Set<String> nouns) {
        String name = newName();
        script.prepare(Flow.note(name, choice));
        picks.add(Selectors.noted(name));
        return mentions.add(Mention.of(Selectors.noted(name), Mention.Role.OTHER, plural, nouns));
    }

    /**
     * "Each ...". If the rest of the clause speaks of the one in hand, it is done for each, and this gives that one.
     */
    public Mention each(Mention members) {
        String name = newName();
        int mark = mentions.now();
        Mention one = Mention.of(Selectors.noted(name), Mention.Role.EACH, false, members.nouns());
        mentions.add(one, () -> jottings.use(name));
        if (!script.resolving()) {
            mentions.spoil(mark, one::equals, "a static ability cannot speak of each in turn");
            return members;
        }
        script.wrapRest(rest -> {
            mentions.forget(mark, one::equals);
            if (!jottings.used(name)) {
                return rest;
            }
            Optional<Mention> chosen = mentions.all()
                    .findFirst()
                    .filter(last ->
                            last.is("chosen") && last.role() == Mention.Role.OTHER && !mentions.bornBefore(mark, last));
            mentions.spoil(
                    mark,
                    mention -> mention.role() != Mention.Role.TARGET && mention.role() != Mention.Role.SELF,
                    "it was another for each");
            // What was chosen for each is afterwards "those cards".
            chosen.ifPresent(all -> mentions.add(Mention.of(all.acted(), Mention.Role.OTHER, true, all.nouns())
                    .called(Mention.ONE_FOR_EACH)));
            quantities.forgetNotes();
            quantities.thatMuchIs(null);
            forks.forget();
            return Flow.forAllAtOnce(name, members.acted(), rest);
        });
        return jottings.used(name) ? one : members;
    }

    /**
     * An instruction that moves these objects, which are then "exiled" or the like. Later words act on the new objects.
     */
    public Effect moving(Mention objects, String participle, Effect move) {
        String name = newName();
        Selector were = Selectors.noted(name);
        Selector known = objects.role() == Mention.Role.GROUP || objects.plural() ? were : objects.known();
        mentions.addMoved(
                objects,
                perhapsStill(
                        objects,
                        new Mention(Selectors.became(were), known, objects.role(), objects.plural(), objects.nouns())
                                .called("card", participle)),
                () -> jottings.use(name));
        remembered.put(participle, objects.as(were));
        outcomes.put(participle, name);
        if (objects.plural()) {
            quantities.outcome(participle, () -> Amounts.numberOf(thisWay(participle)));
        }
        return jottings.used(name) ? Effect.of(move, Flow.note(name, Past.affectedThisWay(PutInto.class))) : move;
    }

    /** The objects that were "exiled this way" or the like, as they were before. */
    public Selector thisWay(String participle) {
        Mention moved = recall(participle);

        jottings.use(outcomes.getOrDefault(participle, ""));
        return moved.known();
    }

    /** Once a card is on the battlefield, "that card's" still reads the card and not the permanent (608.2h). */
    public Mention asCard(Mention mention) {
        return new Mention(
                mention.acted(),
                cards.getOrDefault(mention.known(), mention.known()),
                mention.role(),
                mention.plural(),
                mention.nouns());
    }

    /** An instruction that puts objects onto the battlefield. From now on, words about them mean the permanents. */
    public Effect bringing(Mention objects, Effect effect) {
        String name = newName();
        amended(BROUGHT);
        // A card that is brought may turn out to be of any type, but a described token is what its words say.
        boolean described = objects.is(Mention.DESCRIBED);

        cards.put(Selectors.noted(name), objects.known());
        Mention.Role role = objects.role() == Mention.Role.SELF ? Mention.Role.SELF : Mention.Role.OTHER;
        Set<String> nouns =
                objects.nouns().stream().filter(noun -> !noun.endsWith("ed")).collect(Collectors.toSet());
        mentions.addMoved(
                objects,
                perhapsStill(
                        objects,
                        Mention.of(Selectors.noted(name), role, objects.plural(), nouns)
                                .called("permanent", described ? "permanent" : Mention.ANY_TYPE)),
                () -> jottings.use(name));
        return jottings.used(name) ? Effect.of(effect, Flow.note(name, Past.affectedThisWay(Enters.class))) : effect;
    }

    /**
     * Notes what was mentioned after a mark, or if asked also what was spoken of, where later words use it. That keeps
     * it
     * for a delayed trigger, and leaves it empty if the notes are in a branch that is not taken.
     */
    public Effect pinFrom(int mark, boolean spokenOf) {
        List<Effect> notes = new ArrayList<>();
        mentions.restate(mark, spokenOf, mention -> !mention.acted().equals(Selectors.self()), mention -> {
            String name = newName();
            Selector acted = Selectors.noted(name);
            boolean apart = mention.moved() && !mention.known().equals(Selectors.self());
            Selector known = apart ? Selectors.noted(name + " before") : mention.moved() ? mention.known() : acted;
            if (jottings.used(name)) {
                notes.add(Flow.note(name, mention.acted()));
                notes.add(apart ? Flow.note(name + " before", mention.known()) : Effect.NOTHING);
            }
            return new Mentions.Restated(
                    new Mention(acted, known, mention.role(), mention.plural(), mention.nouns()),
                    () -> jottings.use(name));
        });
        quantities.forgetNotes();
        return Script.sequence(notes);
    }

    /** Whether later words amend what these say, in the way that the name stands for. See {@link #amend}. */
    public boolean amended(String how) {
        String name = jottings.newName(how);
        if (!Integer.valueOf(sentenceBegan).equals(hooked.put(how, sentenceBegan))) {
            hooks.remove(how);
        }
        hooks.computeIfAbsent(how, key -> new ArrayList<>()).add(name);
        return jottings.used(name);
    }

    /** Amends the latest words that asked {@link #amended} about this, as "It can't be regenerated" does. */
    public void amend(String how) {
        List<String> names = hooksOf(how);
        jottings.use(names.get(names.size() - 1));
    }

    /** The same, for all such words of the latest sentence that has any. */
    public void amendAll(String how) {
        hooksOf(how).forEach(jottings::use);
    }

    private List<String> hooksOf(String how) {
        return Optional.ofNullable(hooks.get(how)).orElseThrow(() -> new Misreading("there is nothing to amend"));
    }

    /** Keeps something that later words leave unsaid, such as what was dealt damage. */
    public void remember(String part, Mention mention) {
        remembered.put(part, mention);
    }

    public Optional<Mention> remembered(String part) {
        return Optional.ofNullable(remembered.get(part));
    }

    public Mention recall(String part) {
        return remembered(part).orElseThrow(() -> new Misreading("nothing was " + part));
    }

    /** These are set apart from the rest of their group. */
    public void hasPicked(Selector objects) {
        picks.add(objects);
    }

    /** Those of a group that nobody has picked. */
    public Selector unpicked(Selector group) {
        return Selectors.only(
                group,
                Filters.non(Filters.among(Selectors.both(
                        picks.stream().filter(pick -> !pick.equals(group)).toArray(Selector[]::new)))));
    }

    /** Marks where a sentence begins, for one that may take its place. */
    public void nextSentence() {
        hooks.remove(BROUGHT);
        lastDuration = null;
        sentenceBegan = mentions.now();
    }

    /** What the last sentence did may not happen after all, so only its targets can be spoken of. */
    public void retract() {
        mentions.forget(
                sentenceBegan,
                mention -> mention.moved()
                        || !(mention.role() == Mention.Role.TARGET
                                || mention.role() == Mention.Role.HOST
                                || mention.acted().equals(Selectors.self())));
        quantities.forgetNotes();
    }

    /** A clause that may leave behind an ability, for which whatever it speaks of is noted first. */
    public Effect outlastable(Meaning<Effect> words) {
        return clause(d -> {
            if (amended(OUTLASTS)) {
                script.prepare(pinFrom(0, true));
            }
            return words.in(this);
        });
    }

    /** Leaves an ability behind for a time. */
    public Effect establish(AbilityDefinition ability, Duration lasting) {
        outlasts();
        return Lasting.establish(
                ability.text().isEmpty()
                        ? new AbilityDefinition(
                                ability.key(), text, ability.keyword(), ability.zones(), ability.behavior())
                        : ability,
                lasting);
    }

    /** The present clause leaves an ability behind. */
    public void outlasts() {
        amend(OUTLASTS);
    }

    /** Words that are a cost. */
    public <T> T paying(Meaning<T> words) {
        boolean outer = paying;
        paying = true;
        T meaning = words.in(this);
        paying = outer;
        return meaning;
    }

    public boolean inCost() {
        return paying;
    }

    /** How to create more of "those tokens"; null if it would not be clear which. */
    public void lastCreated(@Nullable Function<Amount, Effect> creation) {
        created = creation;
    }

    public Effect createAgain(Amount count) {
        if (created == null) {
            throw new Misreading("no token was described");
        }
        return created.apply(count);
    }

    /** Instructions that may not be carried out. */
    public <T> T conditionally(Meaning<T> words) {
        int outer = conditionalSince;
        conditionalSince = mentions.now();
        T meaning = words.in(this);
        conditionalSince = outer;
        return meaning;
    }

    /** After a move that may not have happened, a pronoun means the object wherever it is. */
    private Mention perhapsStill(Mention before, Mention after) {
        if (conditionalSince == 0
                || (before.role() == Mention.Role.GROUP && !fixed.contains(before.acted()))
                || !mentions.bornBefore(conditionalSince, before)) {
            return after;
        }
        return new Mention(
                Selectors.orElse(after.acted(), before.acted()),
                after.known().equals(before.known()) ? after.known() : Selectors.orElse(after.known(), before.known()),
                after.role(),
                after.plural(),
                after.nouns());
    }

    /** Whether the present words are under a condition that began after a mark. */
    public boolean conditionalAfter(int mark) {
        return conditionalSince > mark;
    }

    /** A mark for {@link #testedFirst}. */
    public int notesSoFar() {
        return jottings.count();
    }

    /** Reads a condition that is tested before the instructions since a mark, and so cannot use what they note. */
    public Condition testedFirst(int mark, Meaning<Condition> words) {
        int last = jottings.count();
        Condition condition = words.in(this);
        if (jottings.refersToAny(condition, mark, last)) {
            jottings.doubt("the condition is about what is yet to be chosen");
        }
        return condition;
    }
}
