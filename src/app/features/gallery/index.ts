// The gallery of missions. `cards` has a mission's card and the pictures, which the list of lessons shows too.
import { LayoutGrid } from 'lucide-react';
import { app } from '../../common/app';
import type { Feature } from '../../common/feature';
import { lazily } from '../../ui/Guard';
import type { Command } from '../../ui/command';

export const showGallery: Command = {
  name: 'Gallery of missions',
  icon: LayoutGrid,
  run: () => app.layout.showDialog('gallery'),
};

export const galleryFeature: Feature = {
  commands: { 'Finding your way': [showGallery] },
  dialogs: { gallery: lazily(() => import('./Gallery'), 'Gallery') },
};
