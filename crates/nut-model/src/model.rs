use glam::{Mat3, Mat4, Vec3};

use crate::check::{self, require};
use crate::{AnimationTexture, Bounds, Clip, Mesh, Mode, ModelError, PosedVertex};

/// A mesh and its clips, baked to a texture.
///
/// Every model has been checked: its indices are in range, its numbers are finite, and it is within
/// WebGL2's limits. Its space is glTF's: right-handed, with y up and the front towards +z.
#[derive(Clone, PartialEq)]
pub struct Model {
    mesh: Mesh,
    clips: Vec<Clip>,
    animation: AnimationTexture,
    bounds: Bounds,
}

impl Model {
    /// A model in vertex mode. `poses` holds every vertex, for each of the
    /// [`frame_times`](Clip::frame_times) of each clip.
    ///
    /// # Errors
    /// If the mesh, the clips and the frames do not fit each other, or are past a limit of the
    /// format.
    pub fn from_poses(
        mesh: Mesh,
        clips: Vec<Clip>,
        poses: &[PosedVertex],
    ) -> Result<Self, ModelError> {
        let (frames, vertices) = (check::frames(&clips)?, mesh.vertices.len());
        require(poses.len() == frames * vertices, "each frame needs a pose for each vertex")?;
        require(poses.iter().all(|pose| pose.position.is_finite()), "a position is not finite")?;
        Self::measured(mesh, clips, AnimationTexture::of_vertices(vertices, poses))
    }

    /// A model in bone mode. `matrices` holds the affine transform of every bone, for each of the
    /// [`frame_times`](Clip::frame_times) of each clip.
    ///
    /// # Errors
    /// If the mesh, the clips and the frames do not fit each other, or are past a limit of the
    /// format.
    pub fn from_bones(mesh: Mesh, clips: Vec<Clip>, matrices: &[Mat4]) -> Result<Self, ModelError> {
        let frames = check::frames(&clips)?;
        require(matrices.len().is_multiple_of(frames), "each frame needs a matrix for each bone")?;
        require(matrices.iter().all(Mat4::is_finite), "a bone's transform is not finite")?;
        Self::measured(mesh, clips, AnimationTexture::of_bones(matrices.len() / frames, matrices))
    }

    /// A model that moves as one piece: `transform` takes the index of a clip and a time in it.
    ///
    /// # Errors
    /// If the mesh, the clips and the frames do not fit each other, or are past a limit of the
    /// format.
    pub fn rigid(
        mesh: Mesh,
        mode: Mode,
        clips: Vec<Clip>,
        mut transform: impl FnMut(usize, f32) -> Mat4,
    ) -> Result<Self, ModelError> {
        let frames = check::frames(&clips)?;
        let mut matrices = Vec::with_capacity(frames);
        for (index, clip) in clips.iter().enumerate() {
            matrices.extend(clip.frame_times().map(|time| transform(index, time)));
        }
        if mode == Mode::Bone {
            return Self::from_bones(mesh, clips, &matrices);
        }
        check::texels(frames, mesh.vertices.len())?;
        let pose = |matrix: Mat4| {
            let turn = Mat3::from_mat4(matrix).inverse().transpose();
            mesh.vertices.iter().map(move |vertex| PosedVertex {
                position: matrix.transform_point3(vertex.position),
                normal: (turn * vertex.normal).normalize_or(Vec3::Z),
            })
        };
        let poses: Vec<_> = matrices.into_iter().flat_map(pose).collect();
        Self::from_poses(mesh, clips, &poses)
    }

    /// Takes the bounds from the stored data, which is what gets drawn.
    fn measured(
        mesh: Mesh,
        clips: Vec<Clip>,
        animation: AnimationTexture,
    ) -> Result<Self, ModelError> {
        let mut model = Self::checked(mesh, clips, animation)?;
        for index in 0..model.clips.len() {
            let clip = &model.clips[index];
            let frames = clip.first_frame..clip.first_frame + clip.frame_count();
            let bounds = Bounds::around(frames.flat_map(|frame| model.positions(frame))).padded();
            model.clips[index].bounds = bounds;
        }
        model.with_bounds_of_clips()
    }

    /// Numbers the frames, and checks all but the bounds.
    pub(crate) fn checked(
        mesh: Mesh,
        mut clips: Vec<Clip>,
        animation: AnimationTexture,
    ) -> Result<Self, ModelError> {
        check::mesh(&mesh)?;
        check::animation(&animation, &mesh, check::frames(&clips)?)?;
        let mut next = 0;
        for clip in &mut clips {
            clip.first_frame = next;
            next += clip.frame_count();
        }
        Ok(Self { mesh, clips, animation, bounds: Bounds::EMPTY })
    }

    pub(crate) fn with_bounds_of_clips(mut self) -> Result<Self, ModelError> {
        for Clip { bounds, .. } in &self.clips {
            let size = bounds.size();
            require(size.is_finite() && size.min_element() >= 0.0, "the bounds are not finite")?;
            self.bounds = self.bounds.union(*bounds);
        }
        Ok(self)
    }

    /// Its vertices, triangles, materials and textures.
    pub fn mesh(&self) -> &Mesh {
        &self.mesh
    }

    /// Its clips, whose frames follow each other. There is at least one.
    pub fn clips(&self) -> &[Clip] {
        &self.clips
    }

    /// Its frames.
    pub fn animation(&self) -> &AnimationTexture {
        &self.animation
    }

    /// A box that holds every vertex in every frame, and so also between frames and in blends.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// How many frames all clips have together.
    pub fn frame_count(&self) -> u32 {
        self.clips.last().map_or(0, |clip| clip.first_frame + clip.frame_count())
    }

    /// How many bones a frame holds, which is 0 in vertex mode.
    pub fn bone_count(&self) -> usize {
        match self.animation.mode {
            Mode::Vertex => 0,
            Mode::Bone => self.animation.texels_per_frame as usize / 3,
        }
    }
}

impl std::fmt::Debug for Model {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Model")
            .field("mode", &self.animation.mode)
            .field("vertices", &self.mesh.vertices.len())
            .field("clips", &self.clips.iter().map(Clip::name).collect::<Vec<_>>())
            .finish_non_exhaustive()
    }
}
