import type { FooterLink, MenuLink } from '@playloft/contracts';
import { footerLink, menuLink } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { TextField } from '../../../ui/Field';
import { Row, Section } from '../../../ui/layout';
import { Action } from '../kit/actions';
import { Checkbox } from '../kit/fields';
import { type DesignAnswer, listIn, saveDesign } from './design';
import { DesignPage } from './DesignPage';
import { LinkField } from './LinkField';
import { AddItem, type ItemFormProps, type List, ListEditor } from './ListEditor';

function MainForm({ item, save }: ItemFormProps<MenuLink>): ReactNode {
  const form = useCheckedForm(menuLink, save, item);
  return (
    <Form form={form} action="Save">
      <TextField label="Title" {...form.field('title')} />
      <LinkField label="Link" {...form.field('link')} />
    </Form>
  );
}

function FooterForm({ item, save }: ItemFormProps<FooterLink>): ReactNode {
  const form = useCheckedForm(footerLink, save, item);
  return (
    <Form form={form} action="Save">
      <TextField label="Title" {...form.field('title')} />
      <LinkField label="Link" {...form.field('link')} />
      <TextField
        label="Column"
        hint="Its heading. A new heading makes a new column."
        {...form.field('column')}
      />
      <Checkbox label="Open in a new tab" {...form.field('new_tab')} />
    </Form>
  );
}

function whereTo(link: string, { dead_links }: DesignAnswer): string {
  return dead_links.includes(link) ? `Hidden, since ${link} leads nowhere` : link;
}

function MainMenu({ answer }: { answer: DesignAnswer }): ReactNode {
  const { design } = answer;
  const list = listIn(design, 'main_menu');
  const form = (props: ItemFormProps<MenuLink>): ReactNode => <MainForm {...props} />;
  return (
    <Section title="Main menu">
      <ListEditor
        list={list}
        label="Main menu"
        form={form}
        describe={({ title, link }) => ({ name: title, detail: whereTo(link, answer) })}
        empty="The line under the header, on home and on listings. It has no links of yours yet."
        isOrdered
      />
      <Row>
        <AddItem list={list} label="Add to the main menu" form={form} />
        <Action run={() => saveDesign(design, { lists_categories: !design.lists_categories })}>
          {design.lists_categories ? 'Leave the categories out' : 'List the categories after these'}
        </Action>
      </Row>
    </Section>
  );
}

function FooterMenu({ answer }: { answer: DesignAnswer }): ReactNode {
  const { design, usual_footer } = answer;
  const list: List<FooterLink> = {
    items: design.footer_menu ?? usual_footer,
    save: (footer_menu, done) => saveDesign(design, { footer_menu }, done),
  };
  const form = (props: ItemFormProps<FooterLink>): ReactNode => <FooterForm {...props} />;
  const endOfColumn = ({ column }: FooterLink): number =>
    list.items.findLastIndex((link) => link.column === column) + 1 || list.items.length;
  return (
    <Section title="Footer">
      <Row>
        <AddItem list={list} label="Add to the footer" form={form} placeOf={endOfColumn} />
        {design.footer_menu && (
          <Action run={() => saveDesign(design, { footer_menu: null })}>Use the usual links</Action>
        )}
      </Row>
      <ListEditor
        list={list}
        label="Footer"
        form={form}
        describe={({ title, link, column }) => ({
          name: title,
          detail: `${column} · ${whereTo(link, answer)}`,
        })}
        empty="The footer has no links."
        isOrdered
      />
    </Section>
  );
}

export function Menus(): ReactNode {
  return (
    <DesignPage title="Menus">
      {(answer) => (
        <>
          <MainMenu answer={answer} />
          <FooterMenu answer={answer} />
        </>
      )}
    </DesignPage>
  );
}
