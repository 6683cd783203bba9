/** Our own stand-ins for the templates of core that packages name, or that draw what packages make. */
export const CORE_TEMPLATES: Record<string, string> = {
  "templates/generic/tab-navigation.hbs": `<nav class="sheet-tabs tabs">{{#each tabs}}
    <a class="{{./cssClass}}" data-action="tab" data-group="{{./group}}" data-tab="{{./id}}"><span>{{localize label}}</span></a>
  {{/each}}</nav>`,
  "templates/generic/form-footer.hbs": `<footer class="form-footer">{{#each buttons}}
    <button type="{{ifThen type type "button"}}" class="{{./cssClass}}" {{disabled this.disabled}}
      {{#if name}}name="{{./name}}"{{/if}} {{#if action}}data-action="{{./action}}"{{/if}}>
      {{#if icon}}<i class="{{./icon}}" inert></i>{{/if}}<span>{{localize label}}</span>
    </button>
  {{/each}}</footer>`,
  "templates/sidebar/tabs/combat/header.hbs": `<header class="combat-tracker-header">Encounters</header>`,
  "templates/sidebar/tabs/combat/tracker.hbs": `<ol class="combat-tracker"></ol>`,
  "templates/sidebar/tabs/combat/footer.hbs": `<nav class="combat-controls"></nav>`,
  "templates/dice/roll.hbs": `<div class="dice-roll" data-action="expandRoll">
    {{#if flavor}}<div class="dice-flavor">{{./flavor}}</div>{{/if}}
    <div class="dice-result"><div class="dice-formula">{{./formula}}</div>{{{./tooltip}}}<div class="dice-total">{{./total}}</div></div>
  </div>`,
  "templates/dice/tooltip.hbs": `<div class="dice-tooltip">{{#each parts}}
    <ol class="dice-rolls" aria-label="{{./formula}}">{{#each rolls}}<li class="roll {{./classes}}">{{./result}}</li>{{/each}}</ol>
  {{/each}}</div>`,
  "templates/sidebar/chat-message.hbs": `<li class="chat-message message flexcol {{./cssClass}}" data-message-id="{{message._id}}">
    <header class="message-header">
      <h4 class="message-sender">{{./alias}}</h4>
      <span class="message-metadata">
        <time class="message-timestamp">{{./clock}}</time>
        {{#if canDelete}}{{{./deleteButton}}}{{/if}}
      </span>
      {{#if isWhisper}}<span class="whisper-to">To: {{./whisperTo}}</span>{{/if}}
      {{#if message.flavor}}<span class="flavor-text">{{{message.flavor}}}</span>{{/if}}
    </header>
    <div class="message-content">{{{message.content}}}</div>
  </li>`,
};
