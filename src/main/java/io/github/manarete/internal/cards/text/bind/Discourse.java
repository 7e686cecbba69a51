package io.github.manarete.internal.cards.text.bind;

import io.github.manarete.effect.Filters;
import io.github.manarete.effect.Flow;
import io.github.manarete.effect.Lasting;
import io.github.manarete.effect.Selectors;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Duration;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All that the words of one ability have established so far. Meanings read it and add to it. */
public final class Discourse {
    private static final Mention YOU = Mention.player(Selectors.you(), Mention.Role.YOU, false);

    private final Face face;
    private final ForwardReferences references;
    private final Variables variables;
    private final String text;
    private final Mentions mentions;
    private final Script script;
    private final Quantities quantities;
    private final Forks forks;
    private final Results results;
    private final Amendments amendments;
    private final EnteringAs enteringAs;
    private final Map<Topic, Mention> topics = new EnumMap<>(Topic.class);
    private Mention actor = YOU;
    private @Nullable Mention subject;
    private Zone zone = Zone.BATTLEFIELD;
    private @Nullable Duration duration;
    private @Nullable Duration lastDuration;
    private boolean undated;
    private int sentenceBegan;
    private Set<Selector> pickedBefore = Set.of();
    private boolean paying;
    private Mention payer = YOU;
    private final Set<Selector> fixed = new HashSet<>();

    private @Nullable Function<Amount, Effect> created;
    private @Nullable Discourse outer;

    /** What has been set apart from the rest of its group, and where. */
    private final Map<Selector, Branch> picks = new LinkedHashMap<>();

    Discourse(Face face, String text, ForwardReferences references, Variables variables) {
        this.face = face;
        this.text = text;

        this.references = references;
        this.variables = variables;
        this.script = new Script(references);
        this.mentions = new Mentions(script);
        this.quantities = new Quantities(references, variables, script, mentions);
        face.defined().valueOfX().ifPresent(quantities::announceX);
        this.forks = new Forks(this, references);
        this.results = new Results(this);
        this.amendments = new Amendments(references);
        this.enteringAs = new EnteringAs(text);
    }

    /** Works out what the words of a paragraph mean. */
    public static <T> T bind(Meaning<T> meaning, Face face, String text) {
        return Binder.bind(meaning, face, pass -> new Discourse(face, text, pass.references(), pass.variables()));
    }

    /** For another ability in the same paragraph. */
    public Discourse afresh() {
        return new Discourse(face, text, references, variables);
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

    public Variables variables() {
        return variables;
    }

    public Results results() {
        return results;
    }

    /** The object speaks of itself. */
    public Mention self() {
        return mentions.find(mention -> mention.role() == Mention.Role.SELF)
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
    private <T> T insteadOfLast(Meaning<T> words) {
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

    /** Who does what the present clause says. */
    public Mention doer() {
        return actor;
    }

    /** The player or players who do what the present clause says. */
    public Selector actors() {
        return actor.acted();
    }

    public boolean severalActors() {
        return actor.plural();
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
        return script.withOwnTargets(() -> variables.defining(() -> enteringAs.applyTo(clause(words))));
    }

    /** This instruction says what the subject is or has, for good. */
    public void statesOfSubject(Effect instruction, List<Modification> modifications) {
        enteringAs.add(instruction, subject(), modifications);
    }

    /** How many such statements there have been. */
    int statementsMade() {
        return enteringAs.size();
    }

    /** One mode, which knows nothing of the others (700.2). */
    public Effect mode(Meaning<Effect> words) {
        forks.forget();
        quantities.forgetNotes();
        picks.clear();
        return mentions.apart(() -> withOwnTargets(words));
    }

    /** One instruction, after whatever it needs noted first. */
    public Effect clause(Meaning<Effect> words) {
        mentions.nextClause();
        references.nextClause();
        // The card calls itself by its name, so it is no topic for being the subject.
        anySubject().filter(one -> one.role() != Mention.Role.SELF).ifPresent(mentions::subjectIs);
        Supplier<Effect> clause = () -> script.clause(() -> words.in(this));
        return script.isOutermost() ? variables.defining(clause) : clause.get();
    }

    /** One of several instructions that are carried out at once. */
    public Effect strand(Meaning<Effect> words) {
        return quantities.strand(() -> clause(words));
    }

    /** Mentions objects that could be others later on. If a later word refers to them, they are noted now. */
    public Mention pinned(Mention mention) {
        if (!script.resolving()) {
            return mentions.add(mention);
        }
        Result<Variable.Things> members = variables.things(Variables.Purpose.MEMBERS);
        Mention noted = mentions.add(mention.as(members.variable().value()), members::read);
        if (!members.isRead()) {
            return mention;
        }
        fixed.add(noted.acted());
        script.prepare(members.variable().set(mention.acted()));
        return noted;
    }

    /** Mentions what a player picks now, before the rest of the clause. */
    public Mention picked(Selector choice, boolean plural, Set<Noun> nouns) {
        Variable.Things picked = variables.things();
        script.prepare(picked.set(choice));
        hasPicked(picked.value());
        return mentions.add(Mention.of(picked.value(), Mention.Role.OTHER, plural, nouns));
    }

    /**
     * "Each ...". If the rest of the clause speaks of the one in hand, it is done for each, and this gives that one.
     */
    public Mention each(Mention members) {
        Result<Variable.Things> inHand = variables.things(Variables.Purpose.EACH);
        int mark = mentions.now();
        Selector member = inHand.variable().value();
        boolean departed = members.is(Hint.AS_THEY_WERE);
        Selector now = departed ? Selectors.orElse(Selectors.became(member), member) : member;
        Mention one = new Mention(now, member, Mention.Role.EACH, false, members.nouns());
        mentions.add(one, inHand::read);
        if (!script.resolving()) {
            mentions.spoil(mark, one::equals, "a static ability cannot speak of each in turn");
            return members;
        }
        script.wrapRest(rest -> {
            mentions.forget(mark, one::equals);
            if (!inHand.isRead()) {
                return rest;
            }
            Optional<Mention> chosen = mentions.all()
                    .findFirst()
                    .filter(last -> last.is(Verb.CHOSEN)
                            && last.role() == Mention.Role.OTHER
                            && !mentions.bornBefore(mark, last));
            mentions.spoil(
                    mark,
                    mention -> mention.role() != Mention.Role.TARGET && mention.role() != Mention.Role.SELF,
                    "it was another for each");
            // What was chosen for each is afterwards "those cards".
            chosen.ifPresent(all -> mentions.add(Mention.of(all.acted(), Mention.Role.OTHER, true, all.nouns())
                    .called(Hint.ONE_FOR_EACH)));
            quantities.forgetNotes();
            quantities.thatMuchIs(null);
            forks.forget();
            return Flow.forAllAtOnce(inHand.variable().name(), departed ? members.known() : members.acted(), rest);
        });
        return inHand.isRead() ? one : members;
    }

    /** Keeps whatever has been spoken of, where later words read it, for an ability that outlasts this one. */
    public Effect capture() {
        List<Effect> notes = new ArrayList<>();
        mentions.capture(mention -> !mention.acted().equals(Selectors.self()), mention -> {
            Result<Variable.Things> now = variables.things(Variables.Purpose.CAPTURED);
            notes.add(now.keep(variable -> variable.set(mention.acted())));
            Selector acted = now.variable().value();
            if (!mention.moved() || mention.known().equals(Selectors.self())) {
                return new Mentions.Restated(mention.as(acted, mention.moved() ? mention.known() : acted), now::read);
            }
            Result<Variable.Things> before = variables.things(Variables.Purpose.CAPTURED);
            notes.add(before.keep(variable -> variable.set(mention.known())));
            return new Mentions.Restated(mention.as(acted, before.variable().value()), () -> {
                now.read();
                before.read();
            });
        });
        quantities.forgetNotes();
        return Script.sequence(notes);
    }

    /** Whether later words amend the present ones so. */
    public boolean amended(Amendment how) {
        return amendments.offer(how);
    }

    /** Amends the latest words that asked {@link #amended} about this, as "It can't be regenerated" does. */
    public void amend(Amendment how) {
        amendments.amendLatest(how);
    }

    /** The same, for all such words of the latest sentence that has any. */
    public void amendAll(Amendment how) {
        amendments.amendAll(how);
    }

    /** Keeps something that later words leave unsaid, such as what was dealt damage. */
    public void remember(Topic topic, Mention mention) {
        topics.put(topic, mention);
    }

    public void forget(Topic topic) {
        topics.remove(topic);
    }

    public Optional<Mention> remembered(Topic topic) {
        return Optional.ofNullable(topics.get(topic));
    }

    public Mention recall(Topic topic) {
        return remembered(topic).orElseThrow(() -> new Misreading("nothing was " + topic.words()));
    }

    /** These are set apart from the rest of their group. */
    public void hasPicked(Selector objects) {
        picks.put(objects, mentions.branch());
    }

    /** Those of a group that nobody has picked. */
    public Selector unpicked(Selector group) {
        return Selectors.only(
                group,
                Filters.non(Filters.among(Selectors.both(picks.entrySet().stream()
                        .filter(pick -> mentions.branch().sees(pick.getValue()))
                        .map(Map.Entry::getKey)
                        .filter(pick -> !pick.equals(group))
                        .toArray(Selector[]::new)))));
    }

    /** Marks where a sentence begins, for one that may take its place. */
    public void nextSentence() {
        amendments.nextSentence();
        results.nextSentence();
        lastDuration = null;
        sentenceBegan = mentions.now();
        pickedBefore = Set.copyOf(picks.keySet());
    }

    /** Words that may take the place of the last sentence. A topic is then that of whichever of the two happened. */
    public Effect alternatively(Meaning<Effect> words) {
        Map<Topic, Mention> usual = new EnumMap<>(topics);
        Map<Selector, Branch> usualPicks = new LinkedHashMap<>(picks);
        picks.keySet().retainAll(pickedBefore);
        Effect meaning = results.instead(() -> forks.conditionally(same -> clause(again -> insteadOfLast(words))));
        picks.putAll(usualPicks);
        usual.forEach((topic, before) ->
                topics.computeIfPresent(topic, (key, now) -> now.equals(before) ? now : now.orElse(before)));
        return meaning;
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
            if (amended(Amendment.OUTLASTS)) {
                script.prepare(capture());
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
        amend(Amendment.OUTLASTS);
    }

    /** Words that are a cost. */
    public <T> T paying(Meaning<T> words) {
        boolean outer = paying;
        paying = true;
        T meaning = words.in(this);
        paying = outer;
        return meaning;
    }

    /** A cost for a player to pay. Its effects say "you" of them, whatever its words do. */
    public <T> T paidBy(Mention who, Meaning<T> words) {
        Mention outer = payer;
        payer = who;
        T meaning = doneByYou(words);
        payer = outer;
        return meaning;
    }

    /** Who the words say is acting. */
    public Mention speakingOf() {
        return paying && actor.role() == Mention.Role.YOU ? payer : actor;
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

    /** After a move that may not have happened, a pronoun means the object wherever it is. */
    Mention perhapsStill(Mention before, Mention after) {
        if (mentions.branch().isRoot()
                || (before.role() == Mention.Role.GROUP && !fixed.contains(before.acted()))
                || !mentions.bornBefore(mentions.branch().began(), before)) {
            return after;
        }
        return after.orElse(before);
    }
}
